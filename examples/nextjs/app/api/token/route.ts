import { fetchAccessToken } from 'example-sign-in';

// This example has no login. Your site must take the user from its own session.
const user = { id: 'noor', email: 'noor@acme.example', company: 'Acme' };

export async function POST(): Promise<Response> {
  return new Response(await fetchAccessToken(user));
}
