import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { isAbsolute, relative } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEMO_PASSWORD, isLoopback } from '../auth/demoPassword';
import { orderSamples } from '../demo/orderSamples';
import { DEMO_KEY, seedDemo } from '../demo/seedDemo';
import { readBrandFile } from '../features/brand/readBrandFile';
import { listUsers } from '../features/users/users';
import { createServer, serverDefaults, type ServerOptions } from '../http/createServer';
import type { Installation } from '../installation';
import { Refusal } from '../Refusal';
import { DEFAULT_SEARCH_DEADLINE } from '../search/deadlines';
import { collectOptions, completeCollectFlags } from './collectOptions';
import { checkMailFlags, deliveryOptions } from './deliveryOptions';
import {
  fromFile,
  lifetime,
  list,
  minPasswordLengthOption,
  origin,
  origins,
  serviceUrl,
  wholeNumber,
  withInstallation,
} from './options';
import { say, shellWord } from './terminal';

interface Flags extends Partial<ServerOptions> {
  readonly demo?: boolean;
  readonly host: string;
  readonly port: number;
  readonly searchDeadline: number;
}

function markerPrefix(value: string): string {
  if (/^[\w.-]+$/.test(value)) return value;
  throw new InvalidArgumentError('It can hold only letters, digits, dots, hyphens and underscores.');
}

const lifetimeOption = (flags: string, description: string, seconds: number) =>
  new Option(flags, description).argParser(lifetime).default(seconds, `${seconds / 86_400}d`);

async function announce({ db, folder }: Installation, address: string, hasUrls: boolean): Promise<void> {
  const users = await listUsers(db);
  const demoUsers = users.filter((user) => user.has_demo_password);
  const nearby = relative('.', folder);
  const data = `--data ${shellWord(nearby.startsWith('..') || isAbsolute(nearby) ? folder : nearby || '.')}`;

  say(`\nSpillwatch is running at ${address}\n`);
  if (demoUsers.length > 0) {
    say(`Logins:   ${demoUsers.map(({ login, company }) => `${login} (${company})`).join(', ')}`);
    say(`Password: ${DEMO_PASSWORD}\n`);
  }
  if (users.length === 0) {
    say('Nobody can sign in yet. Add a company and a user:');
    say(`  npx spillwatch company add NAME --domain DOMAIN --scope all ${data}`);
    say(`  npx spillwatch user add LOGIN --company NAME --email EMAIL --admin ${data}\n`);
  }
  say(`Import a file, with the server running:\n  npx spillwatch import account FILE ${data}\n`);
  // They are not repeated, since they can hold passwords.
  if (hasUrls) say('Give each command the same --database-url and --search-url as this one.\n');
}

async function serve(
  installation: Installation,
  { demo, host, port, ...options }: Flags,
  hasUrls: boolean,
): Promise<void> {
  const isNewDemo = demo && (await seedDemo(installation));
  const exposed = (await listUsers(installation.db)).filter((user) => user.has_demo_password);
  if (exposed.length > 0 && !isLoopback(host)) {
    const logins = exposed.map(({ login }) => login).join(', ');
    throw new Refusal(
      403,
      `Refusing to listen on ${host}, beyond loopback: the demo password is public, and ${logins} can sign in with it. Change it with "user password".`,
    );
  }

  const server = await createServer(installation, { ...serverDefaults, ...options });
  if (isNewDemo) await orderSamples(server, installation.db, Boolean(options.searxng || options.mastodon));
  await server.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    throw new Refusal(409, `Port ${port} on ${host} is in use. Choose another with PORT or --port.`);
  });
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  const listening = server.server.address() as AddressInfo;
  await announce(
    installation,
    `http://${host.includes(':') ? `[${host}]` : host}:${listening.port}`,
    hasUrls,
  );
  await stopped;
  await server.close();
}

export function serveCommand(program: Command, appFolder: string | undefined): void {
  const command = program
    .command('serve')
    .description('serve the console and the API')
    .option('--demo', 'fill an empty data folder with invented data first')
    .option('--host <host>', 'the address to listen on', '127.0.0.1')
    .addOption(
      new Option('--port <number>', 'the port; 0 takes a free one')
        .env('PORT')
        .argParser(wholeNumber(0, 65_535))
        .default(8080),
    )
    .option('--brand <file>', "the console's brand, as JSON", fromFile(readBrandFile))
    .addOption(
      new Option('--news-feed <url>', "an RSS, Atom or JSON feed for the dashboard's news")
        .env('SPILLWATCH_NEWS_FEED')
        .argParser(serviceUrl),
    )
    .option('--no-profile-images', 'keep browsers from loading the profile images of social posts')
    .option(
      '--public-url <origin>',
      "where others reach the server, for links in messages and for partners' JWTs",
      origin,
    )
    .option('--allow-origin <origin>', 'let pages from this origin call the API; repeatable', origins)
    .option('--trust-proxy <address>', "believe this proxy's X-Forwarded headers; repeatable", list)
    .option(
      '--token-lifetime <seconds>',
      'how long a sign-in lasts',
      wholeNumber(1, 31_536_000),
      serverDefaults.tokenLifetime,
    )
    .option(
      '--search-deadline <seconds>',
      'when a search is stopped',
      wholeNumber(1, 3600),
      DEFAULT_SEARCH_DEADLINE / 1000,
    )
    .option(
      '--highlight-prefix <prefix>',
      'the prefix of highlight markers',
      markerPrefix,
      serverDefaults.highlightPrefix,
    )
    .addOption(minPasswordLengthOption())
    .addOption(
      lifetimeOption(
        '--export-lifetime <duration>',
        'how long exports are kept',
        serverDefaults.exportLifetime,
      ),
    )
    .addOption(
      lifetimeOption(
        '--report-lifetime <duration>',
        'how long reports are kept',
        serverDefaults.reportLifetime,
      ),
    );
  for (const option of [...deliveryOptions(), ...collectOptions()]) command.addOption(option);

  command.action((flags: Flags) => {
    checkMailFlags(flags);
    const options = { ...flags, ...completeCollectFlags(flags), appFolder };
    const hasUrls = ['databaseUrl', 'searchUrl'].some((name) => program.getOptionValueSource(name) === 'cli');
    return withInstallation(program, (installation) => serve(installation, options, hasUrls), {
      create: true,
      key: flags.demo ? DEMO_KEY : undefined,
      searchDeadline: flags.searchDeadline * 1000,
    });
  });
}
