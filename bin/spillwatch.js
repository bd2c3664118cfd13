#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runCli } from '../dist/cli.js';

await runCli(fileURLToPath(new URL('../dist/app', import.meta.url)));
