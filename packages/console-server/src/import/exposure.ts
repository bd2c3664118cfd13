/** What an account gives away. */
export type Exposure = 'password' | 'hash' | 'login';

const HASH =
  /^(?:(?:[\da-f]{32}|[\da-f]{40}|[\da-f]{64}|[\da-f]{128})(?::.+)?|\$[a-z\d-]+\$.{20,}|\{[a-z\d]+\}.{20,})$/i;

export function exposureOf(password: string | null): Exposure {
  if (password === null) return 'login';
  return HASH.test(password) ? 'hash' : 'password';
}
