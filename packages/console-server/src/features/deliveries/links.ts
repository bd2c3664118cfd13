// Links into a user's console.

export const alertLink = (base: string, id: string): string => `${base}/alert/${encodeURIComponent(id)}`;

/** My Alerts, or those of one job. */
export const alertsLink = (base: string, jobId?: string): string =>
  `${base}/alert${jobId === undefined ? '' : `?init-jobid=${encodeURIComponent(jobId)}`}`;

export const alertJobsLink = (base: string): string => `${base}/settings/alert`;
