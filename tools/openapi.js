// `npm run openapi` rewrites docs/openapi.json with what the server says of itself.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureInstalled } from './launch/install.js';
import { launch } from './launch/launcher.js';
import { step } from './launch/run.js';
import { whileServing } from './launch/while-serving.js';

const FILE = 'docs/openapi.json';

await launch(async () => {
  await ensureInstalled();
  await step('Building the server', [process.execPath, 'tools/build-api.js'], 'The build failed.');
  const data = mkdtempSync(join(tmpdir(), 'plunge-openapi-'));
  process.on('exit', () => rmSync(data, { recursive: true, force: true }));
  await whileServing([process.execPath, 'tools/plunge.js', 'serve', '--data', data], '.', async (origin) => {
    const description = await (await fetch(`${origin}/api/openapi.json`)).json();
    writeFileSync(FILE, `${JSON.stringify(description, null, 2)}\n`);
  });
  console.log(`Wrote ${FILE}`);
});
