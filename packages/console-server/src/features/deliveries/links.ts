import { toPath } from '@spillwatch/console-core';

// Links into a user's console.

export const alertLink = (base: string, id: string): string => base + toPath({ screen: 'alert', id });

/** My Alerts, or those of one job. */
export const alertsLink = (base: string, jobId?: string): string =>
  base + toPath({ screen: 'alerts', params: { jobId } });

export const alertJobsLink = (base: string): string => base + toPath({ screen: 'alertJobs' });
