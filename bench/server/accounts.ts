// Invented accounts, shaped like a collection of leaks: a few names, domains and passwords are common, most are rare.

import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

export const MILLION = 1_000_000;
export const COMMON_DOMAIN = 'postbox.example';
export const COLUMNS = ['login', 'password', 'website', 'leakName', 'leakPublishDate'] as const;
export type Account = Record<(typeof COLUMNS)[number], string>;

const COMMON_SHARE = 0.139;
const ACCOUNTS_IN_A_LEAK = 50_000;
const SYLLABLES = Array.from('bdfghklmnprstvwz').flatMap((first) =>
  ['a', 'e', 'i', 'o', 'u', 'an', 'el', 'or'].map((rest) => first + rest),
);

/** A number from 0 up to 1 that follows from the two given ones. */
export function chance(seed: number, draw: number): number {
  let mixed = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(draw + 1, 0x85ebca77);
  for (const factor of [0x7feb352d, 0x846ca68b, 0x7feb352d])
    mixed = Math.imul(mixed ^ (mixed >>> 15), factor);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** One of `count` made-up words, the first of them far more often than the last. */
function word(seed: number, draw: number, count: number, syllables: number): string {
  const rank = Math.floor(count * chance(seed, draw) ** 3);
  return Array.from(
    { length: syllables },
    (_, at) => SYLLABLES[Math.floor(chance(rank, 100 * draw + at) * SYLLABLES.length)],
  ).join('');
}

export const surnameOf = (number: number): string => word(number, 2, 80_000, 3);

export function accountAt(number: number): Account {
  const leak = Math.floor(number / ACCOUNTS_IN_A_LEAK);
  const digits = chance(number, 3) < 0.4 ? Math.floor(chance(number, 4) * 100) : '';
  const domain = chance(number, 5) < COMMON_SHARE ? COMMON_DOMAIN : `${word(number, 6, 50_000, 3)}.example`;
  return {
    login: `${word(number, 1, 4000, 2)}.${surnameOf(number)}${digits}@${domain}`,
    password: `${word(number, 7, MILLION, 3)}${Math.floor(chance(number, 8) * 1000)}`,
    website: `https://${word(number, 9, 20_000, 3)}.test/login`,
    leakName: `Invented leak ${leak}`,
    leakPublishDate: `${2016 + (leak % 10)}-${leak % 20 < 10 ? '03' : '09'}-15`,
  };
}

export async function writeAccounts(file: string, from: number, count: number): Promise<void> {
  function* lines(): Generator<string> {
    yield `${COLUMNS.join(',')}\n`;
    for (let start = from; start < from + count; start += 1000) {
      const rows = Array.from({ length: Math.min(1000, from + count - start) }, (_, at) =>
        accountAt(start + at),
      );
      yield rows.map((row) => `${Object.values(row).join(',')}\n`).join('');
    }
  }
  await pipeline(lines(), createWriteStream(file));
}
