#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/api/main.js', import.meta.url);
if (existsSync(main)) {
  await import(main.href);
} else {
  console.error('Plunge Console has not been built yet. Run "npm start" or "npm run build" first.');
  process.exitCode = 1;
}
