import { readFileSync } from 'node:fs';
import { fetchAccessToken, serverUrl } from 'example-sign-in';
import express from 'express';

const users = new Map([
  ['ada', { id: 'ada', email: 'ada@acme.example', company: 'Acme' }],
  ['gus', { id: 'gus', email: 'gus@globex.example', company: 'Globex' }],
]);

const consoleOrigin = new URL(serverUrl()).origin;
const policy = [
  "default-src 'none'",
  `script-src 'self' ${consoleOrigin}`,
  `connect-src 'self' ${consoleOrigin}`,
  "style-src 'self'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

const app = express();

app.use((_request, response, next) => {
  response.set('Content-Security-Policy', policy);
  next();
});

// This example has no login. Your site must take the user from its own session, never from the URL.
app.post('/token/:user', async (request, response) => {
  const user = users.get(request.params.user);
  if (user) response.type('text').send(await fetchAccessToken(user));
  else response.status(404).type('text').send('There is no such user.');
});

// A real site would write the server's address into these files.
for (const [path, file] of Object.entries({ '/': 'index.html', '/twoConsoles.js': 'twoConsoles.js' })) {
  app.get(path, (_request, response) => {
    const text = readFileSync(`public/${file}`, 'utf8');
    response.type(file).send(text.replaceAll('https://console.example', serverUrl()));
  });
}

app.use(express.static('public'));

const listener = app.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', (error) => {
  if (error) throw error;
  const { port } = /** @type {import('node:net').AddressInfo} */ (listener.address());
  process.stdout.write(`Tidewater is at http://127.0.0.1:${port}\n`);
});
