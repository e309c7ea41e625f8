// Where a test server keeps its data: a folder, or under `npm run test:postgres` a database of its own.
import { randomUUID } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

const POSTGRES = process.env['PLUNGE_TEST_POSTGRES'];
export const ON_POSTGRES = !!POSTGRES;

async function rowsOf(url: string, sql: string, values?: unknown[]) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql, values).finally(() => client.end())).rows;
}

export class TestData {
  private readonly name = `test_${randomUUID().slice(0, 8)}`;
  readonly url = POSTGRES && new URL(this.name, POSTGRES).href;
  private exists = false;

  constructor(readonly folder: string) {}

  /** For the command line. */
  get options() {
    return this.url ? ['--database', this.url] : ['--data', this.folder];
  }

  async create(template = 'template1') {
    if (POSTGRES && !this.exists) await rowsOf(POSTGRES, `CREATE DATABASE ${this.name} TEMPLATE ${template}`);
    this.exists = true;
  }

  /** Behind the servers' backs, so neither may be running. */
  async copyFrom(other: TestData) {
    await this.remove();
    await (POSTGRES ? this.create(other.name) : cpSync(other.folder, this.folder, { recursive: true }));
  }

  query(sql: string, values?: unknown[]) {
    return rowsOf(this.url ?? '', sql, values);
  }

  /** All that it holds, as text: every file in the folder byte for byte, or PostgreSQL's rows and the backups in them. */
  async everything(): Promise<string> {
    if (!POSTGRES)
      return readdirSync(this.folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.name !== 'plunge.lock')
        .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
        .join();
    const [{ all }] = await this.query("SELECT schema_to_xml('public', true, false, '') AS all");
    const parts = await this.query('SELECT base64 FROM "backupParts" ORDER BY name, number');
    return all + parts.map(({ base64 }) => Buffer.from(base64, 'base64').toString('latin1')).join('');
  }

  async remove() {
    if (POSTGRES) await rowsOf(POSTGRES, `DROP DATABASE IF EXISTS ${this.name} WITH (FORCE)`);
    rmSync(this.folder, { recursive: true, force: true });
    this.exists = false;
  }
}
