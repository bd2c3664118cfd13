// Prints the riskiest accounts that a query finds: node report.js [QUERY]

import { accountSource, ConsoleError, createClient, riskBand, searchRecords } from '@spillwatch/console-core';
import { fetchAccessToken, serverUrl } from 'example-sign-in';

const query = process.argv.slice(2).join(' ') || 'acme.example';
const user = { id: 'nightly-report', email: 'security@acme.example', company: 'Acme' };
const client = createClient({ baseUrl: serverUrl(), getToken: () => fetchAccessToken(user) });

// Indexed text comes from strangers, and a terminal would obey its control characters.
const printable = (/** @type {string} */ text) => text.replace(/\p{C}/gu, '\uFFFD');

/** @param {import('@spillwatch/console-core').Account} account */
function describe({ cvssScore, login, leakName }) {
  const risk = cvssScore === null ? 'unrated' : `${cvssScore.toFixed(1)} ${riskBand(cvssScore)}`;
  return printable(`${risk.padEnd(15)}${login.padEnd(36)} ${leakName ?? ''}`);
}

try {
  const { content, totalElements, truncated } = await searchRecords(client, accountSource, {
    query,
    sort: { field: 'cvssScore', direction: 'desc' },
  });
  const lines = [`Accounts found for ${query}: ${totalElements}${truncated ? ' or more' : ''}`];
  if (content.length > 0) lines.push('', 'Highest risk first:', ...content.map(describe));
  process.stdout.write(`${lines.join('\n')}\n`);
} catch (error) {
  if (!(error instanceof ConsoleError)) throw error;
  const reason = error.cause instanceof Error ? `\n${error.cause.message}` : '';
  process.stderr.write(`The search failed. ${error.message}${reason}\n`);
  process.exitCode = 1;
}
