/** Gives a bearer token. */
export async function signIn(url: string, username: string, password: string): Promise<string> {
  const answer = await fetch(`${url}/uaa/oauth/token`, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa('console:console')}` },
    body: new URLSearchParams({ grant_type: 'password', username, password }),
  });
  if (!answer.ok) throw new Error(`${username} could not sign in: ${await answer.text()}`);
  return ((await answer.json()) as { access_token: string }).access_token;
}
