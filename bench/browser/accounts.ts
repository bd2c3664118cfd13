import { createHash } from 'node:crypto';

export const DOMAINS = 25;
const ACCOUNTS_A_DOMAIN = 1200;

/** Each of these is a search with results of its own. */
export const domainOf = (index: number): string => `firm${index % DOMAINS}.example`;

/** The same invented accounts on every run, in no column's order. */
export function accountsAsCsv(): string {
  const lines = Array.from({ length: DOMAINS * ACCOUNTS_A_DOMAIN }, (_, index) => {
    const noise = createHash('sha256').update(String(index)).digest('hex');
    const leak = parseInt(noise.slice(30, 34), 16) % 40;
    return [
      `${noise.slice(0, 10)}@${domainOf(index)}`,
      noise.slice(10, 22),
      `https://shop-${noise.slice(22, 28)}.example/login`,
      `Collection ${leak}`,
      `${1985 + leak}-03-01`,
    ].join();
  });
  return ['login,password,website,leakName,leakPublishDate', ...lines].join('\n');
}
