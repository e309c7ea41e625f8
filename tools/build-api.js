// Bundles the server into dist/api. TypeScript goes through swc, because esbuild emits no decorator metadata.
import { readFileSync, rmSync } from 'node:fs';
import { transformFile } from '@swc/core';
import { build } from 'esbuild';

const swcOptions = JSON.parse(readFileSync(new URL('swc-options.json', import.meta.url), 'utf8'));

const swc = {
  name: 'swc',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transformFile(path, { ...swcOptions, sourceMaps: 'inline' });
      return { contents: code, loader: 'js' };
    });
  },
};

rmSync('dist/api', { recursive: true, force: true });
await build({
  entryPoints: { main: 'apps/api/src/main.ts' },
  outdir: 'dist/api',
  tsconfig: 'tsconfig.base.json',
  platform: 'node',
  target: 'node20',
  format: 'esm',
  bundle: true,
  // Each command loads only its own chunk, so the file commands never load the server.
  splitting: true,
  packages: 'external',
  keepNames: true,
  sourcemap: true,
  plugins: [swc],
  logLevel: 'warning',
});
