import { createServer } from 'node:http';
import { fetchAccessToken } from 'example-sign-in';
import express from 'express';
import { ticketRoutes } from './ticketRoutes.js';

// This example has no login. Your portal must take the user from its own session.
const user = { id: 'maya', email: 'maya@acme.example', company: 'Acme' };

const app = express();
const server = createServer(app);

app.post('/api/token', async (_request, response) => {
  response.json(await fetchAccessToken(user));
});
app.use('/api/tickets', ticketRoutes);

if (process.argv.includes('--built')) {
  app.use(express.static('dist'));
  app.get('/*page', (_request, response) => response.sendFile('index.html', { root: 'dist' }));
} else {
  const { createServer: createVite } = await import('vite');
  const vite = await createVite({ server: { middlewareMode: true, hmr: { server } } });
  app.use(vite.middlewares);
}

server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  process.stdout.write(`Larkspur is at http://127.0.0.1:${port}\n`);
});
