/** The moment at which every story takes place. */
export const NOW = Date.UTC(2026, 5, 15, 12);

export const hoursAgo = (hours: number): string => new Date(NOW - hours * 3_600_000).toISOString();

export const daysAgo = (days: number): string => hoursAgo(days * 24).slice(0, 10);
