// What is left in a real file after rows that grew side by side are deleted.
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '@plunge/tournament';
import type { EntityManager } from 'typeorm';
import { Scrubber } from './scrubber';
import { sqliteDriver } from './sqlite-driver';

let [folder, file] = ['', ''];
let database;
let scrubber: Scrubber | undefined;
const connect = () => new (sqliteDriver())(file, { fileMustExist: false, timeout: 0 });
const manager = {
  query: async (sql: string) =>
    database.prepare(sql).reader ? database.prepare(sql).all() : database.exec(sql),
} as EntityManager;
const isLeft = () => ['', '-wal'].some((ending) => readFileSync(file + ending).includes('SECRET'));
const rows = () => JSON.stringify(database.prepare('SELECT * FROM notes ORDER BY id').raw().all());

/** `between` runs before each turn that the scrubber takes. */
function scrub(between = () => {}) {
  scrubber = new Scrubber(file, (work) => (between(), work(manager)), 16);
  return scrubber.scrub();
}

function grow(random: () => number, times: number, textOf: (id: number) => string) {
  const add = database.prepare(
    'INSERT INTO notes VALUES (?, ?) ON CONFLICT DO UPDATE SET text = text || excluded.text',
  );
  database.exec('BEGIN');
  for (let time = 0; time < times; time++) {
    const id = Math.floor(random() * 600);
    add.run(id, textOf(id).repeat(1 + Math.floor(random() * (id % 50 === 0 ? 200 : 12))));
  }
  database.exec('COMMIT');
}

function growAndDelete(random: () => number) {
  grow(random, 6000, (id) => (id % 3 === 0 ? 'SECRET' : 'others'));
  database.exec('DELETE FROM notes WHERE id % 3 = 0; PRAGMA wal_checkpoint(TRUNCATE)');
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'plunge-scrub-'));
  file = join(folder, 'test.sqlite');
  database = connect();
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON');
  database.exec('CREATE TABLE notes (id INT PRIMARY KEY, text); CREATE INDEX words ON notes (text)');
});
afterEach(async () => {
  database.close();
  await scrubber?.close();
  rmSync(folder, { recursive: true });
});

it.each(['a', 'b', 'c'])(
  'clears the copies that secure_delete leaves, and changes no row (%s)',
  async (seed) => {
    growAndDelete(seededRandom(seed));
    const before = rows();
    expect(isLeft()).toBe(true);
    await scrub();
    expect([isLeft(), statSync(`${file}-wal`).size]).toEqual([false, 0]);
    expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(rows() === before).toBe(true);
  },
);

it('clears the free pages that a rolled-back write used', async () => {
  grow(seededRandom('free'), 2000, () => 'others');
  database.exec(`DELETE FROM notes; BEGIN; SAVEPOINT preview; INSERT INTO notes VALUES (1, '${'SECRET'.repeat(2000)}');
    ROLLBACK TO preview; INSERT INTO notes VALUES (2, 'kept'); COMMIT; PRAGMA wal_checkpoint(TRUNCATE)`);
  expect(isLeft()).toBe(true);
  await scrub();
  expect([isLeft(), rows(), database.pragma('integrity_check', { simple: true })]).toEqual([
    false,
    '[[2,"kept"]]',
    'ok',
  ]);
});

it.each(['a', 'b', 'c'])(
  'misses nothing and harms nothing while other rows are being written (%s)',
  async (seed) => {
    const random = seededRandom(seed);
    growAndDelete(random);
    let turns = 0;
    await scrub(() => (turns++, grow(random, 100, () => 'others')));
    expect(turns).toBeGreaterThan(4);
    // Any page that SQLite had kept in memory is written again.
    grow(random, 2000, () => 'others');
    expect([isLeft(), database.pragma('integrity_check', { simple: true })]).toEqual([false, 'ok']);
  },
);

it("waits for another program's read to end", async () => {
  growAndDelete(seededRandom('reader'));
  const other = connect();
  other.exec('BEGIN; SELECT count(*) FROM notes');
  database.exec("INSERT INTO notes VALUES (1000, 'SECRET'); DELETE FROM notes WHERE id = 1000");
  let turns = 0;
  await scrub(() => void (++turns === 3 && other.exec('COMMIT')));
  other.close();
  expect(isLeft()).toBe(false);
});

it('rewrites a file whose pages it cannot tell apart', async () => {
  database.exec('PRAGMA auto_vacuum = INCREMENTAL; VACUUM');
  growAndDelete(seededRandom('auto'));
  const before = rows();
  await scrub();
  expect([isLeft(), rows() === before, database.pragma('integrity_check', { simple: true })]).toEqual([
    false,
    true,
    'ok',
  ]);
});
