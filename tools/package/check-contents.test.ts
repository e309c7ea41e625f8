import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { checkContents } from './check-contents';

const MANIFEST = {
  name: 'plunge-console',
  bin: { plunge: 'tools/plunge.js' },
  exports: {},
  dependencies: {},
};

it.each([
  ['It holds apps/api/src/main.ts', { 'apps/api/src/main.ts': '' }],
  ['It holds dist/api/main.js.map', { 'dist/api/main.js.map': '' }],
  ['names /home/builder', { 'dist/web/main.js': 'file:///home/builder/apps' }],
  ['needs fflate', { 'dist/api/main.js': 'import { zip } from "fflate";' }],
  ['needs @swc/core', { 'dist/api/main.js': 'import {\n  transform\n} from "@swc/core/index.js";' }],
  ['main.js is not closed', { 'package.json': JSON.stringify({ ...MANIFEST, exports: undefined }) }],
])('refuses a package with the fault "%s"', async (fault, files) => {
  const home = mkdtempSync(join(tmpdir(), 'plunge-package-'));
  for (const [name, content] of Object.entries({ 'package.json': JSON.stringify(MANIFEST), ...files })) {
    const path = join(home, 'node_modules/plunge-console', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  await expect(checkContents(home, ['/home/builder'])).rejects.toThrow(fault);
  rmSync(home, { recursive: true });
});
