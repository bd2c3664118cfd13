import type { NextConfig } from 'next';

export default {
  // Next would take any folder above that has a lock file for the project's root.
  turbopack: { root: process.cwd() },
  // Otherwise each build asks the internet about newer versions of Next.
  experimental: { agentUpgrade: false },
} satisfies NextConfig;
