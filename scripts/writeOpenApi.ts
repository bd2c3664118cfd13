import { writeFileSync } from 'node:fs';
import { printOpenApi } from '@spillwatch/console-core/server';

writeFileSync(new URL('../docs/openapi.json', import.meta.url), printOpenApi());
