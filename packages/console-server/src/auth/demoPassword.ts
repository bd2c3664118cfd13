import ipaddr from 'ipaddr.js';

/** Published in the README, so it protects nothing that others can reach. */
export const DEMO_PASSWORD = 'spillwatch-demo';

export function isLoopback(host: string): boolean {
  const bare = host.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(bare)
    ? ipaddr.process(bare).range() === 'loopback'
    : bare.toLowerCase() === 'localhost';
}
