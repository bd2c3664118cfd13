import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { arch, availableParallelism, cpus, totalmem, type } from 'node:os';
import { findChromium } from '../../scripts/lib/findChromium.js';

function versionOf(folder: string): string {
  const manifest = readFileSync(new URL(`../../${folder}/package.json`, import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

function chromiumVersion(): string | undefined {
  const program = findChromium();
  return program && /\d+(?:\.\d+)+/.exec(spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout)?.[0];
}

export function describeMachine(): { hardware: string; versions: Record<string, string | undefined> } {
  const memory = Math.round(totalmem() / 2 ** 30);
  return {
    hardware: `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory} GiB, ${type()} ${arch()}`,
    versions: {
      spillwatch: versionOf('.'),
      node: process.versions.node,
      chromium: chromiumVersion(),
      'better-sqlite3': versionOf('node_modules/better-sqlite3'),
      react: versionOf('node_modules/react'),
      'react-admin': versionOf('bench/node_modules/react-admin'),
      'react-instantsearch': versionOf('bench/node_modules/react-instantsearch'),
    },
  };
}
