import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';

/** The thread for backups, bundled for this test file. Other test servers do that work on their own thread, as commands do. */
export function useBackupWorker(): string {
  const outfile = resolve('tmp/backup-workers', `${randomUUID()}.mjs`);
  beforeAll(() =>
    build({
      entryPoints: ['apps/api/src/storage/backups/backup.worker.ts'],
      outfile,
      tsconfig: 'tsconfig.base.json',
      platform: 'node',
      format: 'esm',
      bundle: true,
      splitting: false,
      packages: 'external',
      keepNames: true,
    }),
  );
  afterAll(() => rmSync(outfile, { force: true }));
  return outfile;
}
