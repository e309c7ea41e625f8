import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createReadStream, rename, whileWritable } from './retrying-fs';
import { storageProblem } from './storage/sql/faults';

jest.mock('node:fs/promises', () => {
  const actual = jest.requireActual('node:fs/promises');
  return { ...actual, rename: jest.fn(actual.rename), open: jest.fn(actual.open) };
});

const { platform } = process;
const nodeRename = jest.mocked(fs.rename);
const runOn = (value) => Object.defineProperty(process, 'platform', { value });
const failure = (code) => Object.assign(new Error(code), { code });

let folder, from, to;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'plunge-held-'));
  [from, to] = [join(folder, 'new'), join(folder, 'old')];
  writeFileSync(from, 'new');
  writeFileSync(to, 'old');
  nodeRename.mockReset().mockImplementation(jest.requireActual('node:fs/promises').rename);
});
afterEach(() => {
  jest.useRealTimers();
  runOn(platform);
  rmSync(folder, { recursive: true });
});

it.each(['EBUSY', 'EPERM', 'EACCES'])('replaces a file that Windows twice refuses with %s', async (code) => {
  runOn('win32');
  nodeRename.mockRejectedValueOnce(failure(code)).mockRejectedValueOnce(failure(code));
  await rename(from, to);
  expect(readFileSync(to, 'utf8')).toBe('new');
});

it.each([
  ['win32', 'ENOSPC'],
  ['linux', 'EACCES'],
])('does not wait on %s for %s', async (system, code) => {
  runOn(system);
  nodeRename.mockRejectedValueOnce(failure(code));
  await expect(rename(from, to)).rejects.toMatchObject({ code });
});

it('gives up on a file that is never let go, and the desk is told the likely cause', async () => {
  runOn('win32');
  jest.useFakeTimers();
  nodeRename.mockRejectedValue(failure('EBUSY'));
  const problem = rename(from, to).catch(storageProblem);
  await jest.advanceTimersByTimeAsync(11_000);
  expect(await problem).toEqual({
    code: 'not-ready',
    key: 'public-refusals.storage.held',
    message: expect.stringContaining('virus scanner'),
  });
});

it.each([
  ['win32', 2],
  ['linux', 0],
])('on %s opens a held file %i times before SQLite may', async (system, times) => {
  runOn(system);
  const nodeOpen = jest.mocked(fs.open).mockClear();
  if (times > 0) nodeOpen.mockRejectedValueOnce(failure('EBUSY'));
  expect(await whileWritable(from, async () => nodeOpen.mock.calls.length)).toBe(times);
});

it('streams a file, and reports one that is missing', async () => {
  expect(await text(createReadStream(from, { start: 1 }))).toBe('ew');
  await expect(text(createReadStream(join(folder, 'none')))).rejects.toMatchObject({ code: 'ENOENT' });
});

it('is how all of the server renames, copies and deletes files', () => {
  const direct = /import \{[^}]*\b(rename|rm|rmdir|unlink|copyFile|cp)\b[^}]*\} from 'node:fs/;
  const sources = readdirSync(__dirname, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /(?<!\.test)\.ts$/.test(name),
  );
  expect(sources.filter((name) => direct.test(readFileSync(join(__dirname, name), 'utf8')))).toEqual([]);
});
