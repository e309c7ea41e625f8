// Leaves a gzipped copy beside each text file of the web app, for the server to send as it is.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const FOLDER = 'dist/web';

for (const name of readdirSync(FOLDER, { recursive: true })) {
  if (!/\.(html|js|css|svg|txt)$/.test(name)) continue;
  const path = join(FOLDER, name);
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
}
