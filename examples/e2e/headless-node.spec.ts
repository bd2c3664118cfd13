import { expect, test, withExample } from './harness';

const example = withExample('headless-node');
const report = (query: string[], env?: Record<string, string>) =>
  example().run(['npm', 'start', '--silent', '--', ...query], env).ended;

test('reports the riskiest accounts of a domain', async () => {
  const { code, output } = await report(['@globex.example']);
  expect(code, output).toBe(0);
  expect(output).toMatch(/^Accounts found for @globex\.example: [1-9]\d+$/m);
  const scores = [...output.matchAll(/^(\d+\.\d) \w+ +\S+@globex\.example/gim)].map(([, score]) =>
    Number(score),
  );
  expect(scores).toHaveLength(10);
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
});

test('installs no React', async () => {
  const { output } = await example().run([process.execPath, '--eval', 'import("react")']).ended;
  expect(output).toContain("Cannot find package 'react'");
});

test('tells a mistake in the query and a refused sign-in from an empty result', async () => {
  expect(await report(['nobody.example'])).toEqual({
    code: 0,
    output: 'Accounts found for nobody.example: 0\n',
  });
  expect(await report(['logn:keller'])).toEqual({ code: 1, output: expect.stringMatching(/failed.*logn/) });
  expect(await report([], { PARTNER_ISSUER: 'unregistered' })).toEqual({
    code: 1,
    output: expect.stringContaining('The sign-in was refused'),
  });
});
