import { expect, test } from 'vitest';
import { accountSource } from '../contract/sources/account';
import { sources } from '../contract/sources/all';
import { leakSource } from '../contract/sources/leak';
import { readUser } from '../contract/user';
import { initialSearch } from '../search/searchState';
import { currentUser } from '../testing/fakeServer';
import { canOpen, fromPath, toPath, type Destination } from './destination';

const search = (state: object): Destination => ({
  screen: 'search',
  source: accountSource,
  search: { ...initialSearch, ...state },
});

test.each<[string, Destination]>([
  ['/account/search', search({})],
  ['/account/search?query=a%2Bb+%26+c', search({ query: 'a+b & c' })],
  [
    '/account/search?query=acme&page=3&size=50&sort=login%2Casc',
    search({ query: 'acme', page: 2, size: 50, sort: { field: 'login', direction: 'asc' } }),
  ],
  ['/account/a%2Fb', { screen: 'detail', source: accountSource, id: 'a/b' }],
  ['/leak/7', { screen: 'detail', source: leakSource, id: '7' }],
])('%s goes there and back', (path, destination) => {
  expect(toPath(destination)).toBe(path);
  expect(fromPath(path, sources)).toEqual(destination);
});

test('a secret never reaches a path', () => {
  expect(decodeURIComponent(toPath(search({ query: 'password:hunter2' })))).toBe(
    '/account/search?query=password:•••',
  );
});

test('senseless parameters get their defaults', () => {
  expect(fromPath('/account/search/?page=-4&size=7&sort=constructor,up#top', sources)).toEqual(search({}));
});

test.each(['/', '/account', '/account/a/b', '/account/%E0%A4%A'])('%s leads nowhere', (path) => {
  expect(fromPath(path, sources)).toBeNull();
});

test('the plan decides what opens', () => {
  const user = readUser(currentUser({ features: ['ACCOUNT'] }));
  expect(canOpen(user, search({}))).toBe(true);
  expect(canOpen(null, search({}))).toBe(false);
  expect(canOpen(user, { screen: 'detail', source: leakSource, id: '7' })).toBe(false);
});
