// Leaves a gzipped copy beside each file that packs well. Browsers take no Brotli on plain HTTP.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** Zopfli makes a gzip file 4% smaller but takes a hundred times as long, so it gets only the files that are `precious`. */
export async function compressWeb(folder, isPrecious) {
  // Importing it replaces Node's report of an uncaught error, so that waits until the other steps have passed.
  const { gzipAsync } = await import('@gfx/zopfli');
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(html|js|json|css|svg|txt|wasm)$/.test(name)) continue;
    const bytes = readFileSync(join(folder, name));
    const packed = isPrecious(name) ? gzipAsync(bytes, { numiterations: 2 }) : gzipSync(bytes, { level: 9 });
    writeFileSync(join(folder, `${name}.gz`), await packed);
  }
}
