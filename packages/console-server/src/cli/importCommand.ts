import { accountSource } from '@spillwatch/console-core';
import { valueSpan } from '@spillwatch/console-core/server';
import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { listUsers } from '../features/users/users';
import { importColumns } from '../import/importColumns';
import { dateOrders } from '../import/reading/types';
import type { SearchIndex } from '../search/SearchIndex';
import { importFile, type ImportJob } from './importFile';
import { withInstallation } from './options';
import { note } from './terminal';

interface Flags extends Omit<ImportJob, 'leak' | 'index'> {
  readonly leak?: string;
  readonly description?: string;
  readonly published?: string;
  readonly discovered?: string;
  readonly dryRun?: boolean;
}

const fieldNames = importColumns(accountSource).map(({ field }) => field);

function mapping(value: string, earlier: Readonly<Record<string, string>> = {}): Record<string, string> {
  // A header can hold a comma, so only one that a "field=" follows separates two pairs.
  const pairs = value.split(/,(?=\s*\w+=)/).map((pair) => {
    const [, name = '', column] = /^\s*(\w+)=(.+)$/s.exec(pair) ?? [];
    const field = fieldNames.find((known) => known.toLowerCase() === name.toLowerCase());
    if (field && column) return [field, column] as const;
    throw new InvalidArgumentError(
      `Write FIELD=HEADER, FIELD=NUMBER or FIELD=none, with one of ${fieldNames.join(', ')}.`,
    );
  });
  return { ...earlier, ...Object.fromEntries(pairs) };
}

function date(value: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(value) && valueSpan(value, 'date')) return value;
  throw new InvalidArgumentError('It should be a date, written as YYYY-MM-DD.');
}

function leakName(value: string): string {
  if (value.trim() !== '') return value.trim();
  throw new InvalidArgumentError('It should not be blank.');
}

const HELP = `
Reads CSV, TSV, JSON, JSON Lines, and login:password or url:login:password lines,
gzipped or not. Only the login is required. Importing a file again adds only what
is missing. Bad rows are skipped and listed by line. The exit code is 1 if a file
could not be read to its end or had no good row.

Fields: ${fieldNames.join(', ')}

Examples:
  spillwatch import account dump.csv --leak "Forum dump" --published 2026-03-01
  spillwatch import account export.tsv --map login=Konto --map password=3 --dry-run`;

export function importCommand(program: Command): void {
  program
    .command('import')
    .description('import files of records; a running server sees them at once')
    .addArgument(new Argument('<source>', 'what the files hold').choices([accountSource.name]))
    .argument('<file...>', 'the files')
    .option('--leak <name>', "the leak they belong to (default: a leak column, or the file's name)", leakName)
    .option('--description <text>', 'describes the leak')
    .option('--published <date>', 'when the leak was published', date)
    .option('--discovered <date>', 'when the leak was discovered', date)
    .option('--dry-run', 'show how the files are understood, and store nothing')
    .option(
      '--map <field=column>',
      'take a field from a header, JSON key or column number, or from none; repeatable',
      mapping,
    )
    .addOption(
      new Option('--format <format>', 'where the guess is wrong').choices(['csv', 'json', 'jsonl', 'lines']),
    )
    .option('--separator <character>', 'between the cells of a row')
    .option('--encoding <name>', 'such as utf-8, utf-16le or windows-1252')
    .addOption(
      new Option('--date-order <order>', 'how to read a date such as 03/04/2024').choices(dateOrders),
    )
    .option('--header', 'the first row is a header')
    .option('--no-header', 'the first row is data')
    .addHelpText('after', HELP)
    .action(async (_source: string, files: string[], flags: Flags) => {
      const {
        leak: name,
        description,
        published: publishDate,
        discovered: discoverDate,
        dryRun,
        ...options
      } = flags;
      const leak = { name, description, publishDate, discoverDate };

      async function importAll(index: SearchIndex | null): Promise<void> {
        for (const file of files) {
          if (!(await importFile(file, { ...options, leak, index }))) process.exitCode = 1;
        }
      }

      if (dryRun) return importAll(null);
      return withInstallation(
        program,
        async ({ db, index, folder }) => {
          note(`Importing into ${folder}`);
          await importAll(index);
          // A mistyped --data makes a new installation, and the import would look like a success.
          if ((await listUsers(db)).length > 0) return;
          note(
            `note: The installation in ${folder} has no users, so nobody can sign in to it. ` +
              'If you meant another one, import again with --data FOLDER. ' +
              'Otherwise add a company and a user with "spillwatch company add" and "spillwatch user add".',
          );
        },
        { create: true },
      );
    });
}
