// Bundles the server into dist/api.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import generateCatalogs from '../libs/i18n/build/generate.js';
import { nodeBundle } from './node-bundle.js';

generateCatalogs();
rmSync('dist/api', { recursive: true, force: true });
await build({
  ...nodeBundle(),
  entryPoints: {
    main: 'apps/api/src/main.ts',
    'pairing-worker': 'apps/api/src/pairing/pairing.worker.ts',
    'backup-worker': 'apps/api/src/storage/backups/backup.worker.ts',
  },
  outdir: 'dist/api',
  // Each command loads only its own chunk, so the file commands never load the server.
  splitting: true,
});
