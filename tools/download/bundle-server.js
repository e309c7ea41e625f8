import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { build } from 'esbuild';
import { packageOf } from './licenses.js';

/** What the packages that are CommonJS expect to find. */
const COMMON_JS = {
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  define: { __filename: 'import.meta.filename', __dirname: 'import.meta.dirname' },
};

/** Nest and TypeORM can load many optional packages. Those that an install would lack stay missing here too. */
function installedPackagesOnly() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const installed = new Set(
    Object.keys(packages).flatMap((path) => (packages[path].dev ? [] : path.split('node_modules/').at(-1))),
  );
  const setup = (bundler) =>
    bundler.onResolve({ filter: /^[@\w]/ }, ({ path, kind }) => {
      const name = /^(@[^/]+\/)?[^/]+/.exec(path)[0];
      return kind === 'entry-point' || isBuiltin(path) || installed.has(name)
        ? undefined
        : { external: true };
    });
  return { name: 'installed-packages-only', setup };
}

/** Bundles the built server with the parts of its packages that it uses, and gives those packages' folders. */
export async function bundleServer(outdir) {
  const { metafile } = await build({
    entryPoints: ['dist/api/main.js', 'dist/api/pairing-worker.js', 'dist/api/backup-worker.js'],
    outdir,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    bundle: true,
    // Split into chunks, the packages would run out of order, and Nest before `reflect-metadata`.
    splitting: false,
    keepNames: true,
    // So that no path of this computer is written, where node_modules is a link.
    preserveSymlinks: true,
    ...COMMON_JS,
    plugins: [installedPackagesOnly()],
    metafile: true,
    logLevel: 'error',
  });
  return Object.keys(metafile.inputs).flatMap((path) => packageOf(path) ?? []);
}
