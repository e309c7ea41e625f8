// Bundles the server into dist/api.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { nodeBundle } from './node-bundle.js';

rmSync('dist/api', { recursive: true, force: true });
await build({
  ...nodeBundle(),
  entryPoints: { main: 'apps/api/src/main.ts', 'pairing-worker': 'apps/api/src/pairing/pairing.worker.ts' },
  outdir: 'dist/api',
  // Each command loads only its own chunk, so the file commands never load the server.
  splitting: true,
});
