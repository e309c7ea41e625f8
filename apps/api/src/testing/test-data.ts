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

  /** All that it holds, as text: SQLite's files byte for byte, or PostgreSQL's rows. */
  async everything() {
    if (POSTGRES) return (await this.query("SELECT schema_to_xml('public', true, false, '') AS all"))[0].all;
    return readdirSync(this.folder)
      .filter((name) => name.startsWith('plunge.sqlite'))
      .map((name) => readFileSync(join(this.folder, name), 'latin1'))
      .join();
  }

  async remove() {
    if (POSTGRES) await rowsOf(POSTGRES, `DROP DATABASE IF EXISTS ${this.name} WITH (FORCE)`);
    rmSync(this.folder, { recursive: true, force: true });
    this.exists = false;
  }
}
