import { readFileSync } from 'node:fs';
import { transformFile } from '@swc/core';

const swcOptions = JSON.parse(readFileSync(new URL('swc-options.json', import.meta.url), 'utf8'));

/** esbuild's options for code that Node runs. TypeScript goes through swc, as esbuild emits no decorator metadata. */
export function nodeBundle(rewrite = (code) => code) {
  const setup = (bundler) =>
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const { code } = await transformFile(path, { ...swcOptions, sourceMaps: 'inline' });
      return { contents: rewrite(code, path), loader: 'js' };
    });
  return {
    tsconfig: 'tsconfig.base.json',
    platform: 'node',
    target: 'node20',
    format: 'esm',
    bundle: true,
    packages: 'external',
    keepNames: true,
    sourcemap: true,
    plugins: [{ name: 'swc', setup }],
    logLevel: 'warning',
  };
}
