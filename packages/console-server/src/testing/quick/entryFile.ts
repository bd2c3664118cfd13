import { fileURLToPath } from 'node:url';

// The built files, since compiling the source again would take each process two seconds.
export const entryFile = (name: string) =>
  fileURLToPath(new URL(`../../../../../dist/${name}.js`, import.meta.url));
