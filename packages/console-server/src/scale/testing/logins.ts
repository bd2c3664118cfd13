import { writeFileSync } from 'node:fs';

export const loginsOf = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, at) => ({
    login: `${prefix}${at}@acme.example`,
    password: `secret${at}`,
  }));

/** Writes a list of accounts, and gives its path. */
export function writeLogins(file: string, rows: ReturnType<typeof loginsOf>): string {
  writeFileSync(file, rows.map(({ login, password }) => `${login}:${password}\n`).join(''));
  return file;
}
