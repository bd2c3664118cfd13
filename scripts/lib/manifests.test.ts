import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { version } from '../../package.json';
import { atVersion, readManifests } from './manifests.js';

test('a new version reaches the package and those of ours that it needs, and no others', () => {
  const manifest = {
    name: 'spillwatch',
    version: '0.1.0',
    dependencies: { '@spillwatch/console-core': '0.1.0', ky: '^0.1.0' },
    devDependencies: { '@spillwatch/console-widgets': '^0.1.0' },
  };
  expect(atVersion(manifest, '1.0.0-rc.1')).toEqual({
    name: 'spillwatch',
    version: '1.0.0-rc.1',
    dependencies: { '@spillwatch/console-core': '1.0.0-rc.1', ky: '^0.1.0' },
    devDependencies: { '@spillwatch/console-widgets': '^1.0.0-rc.1' },
  });
});

test('all packages are at one version, which the changelog describes', () => {
  const manifests = readManifests();
  expect(manifests.map(({ path }) => path)).toContain('packages/console-widgets/package.json');
  expect(manifests).toEqual(
    manifests.map(({ path, manifest }) => ({ path, manifest: atVersion(manifest, version) })),
  );
  expect(readFileSync(new URL('../../CHANGELOG.md', import.meta.url), 'utf8')).toContain(`\n## ${version}\n`);
});
