import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backupCommand } from './backup-command';
import { downloadFolder } from './default-data';
import { runProgram } from './program';
import { resetPasswordCommand } from './reset-password-command';
import { restoreCommand } from './restore-command';

let mockStarter: string;
jest.mock('env-paths', () => () => ({ data: mockStarter }));
jest.mock('./backup-command', () => ({ backupCommand: jest.fn() }));
jest.mock('./restore-command', () => ({ restoreCommand: jest.fn() }));
jest.mock('./reset-password-command', () => ({ resetPasswordCommand: jest.fn() }));

const { env } = process;
let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'plunge-default-'));
  mockStarter = join(folder, 'application data');
  process.env = {};
  jest.spyOn(process, 'cwd').mockReturnValue(folder);
});
afterEach(() => {
  process.env = env;
  jest.restoreAllMocks();

  rmSync(folder, { recursive: true });
});

function makeConsole(data: string) {
  mkdirSync(data);
  writeFileSync(join(data, 'plunge.sqlite'), '');
}

it.each([
  ['backup', backupCommand],
  ['restore', restoreCommand],
  ['reset-password', resetPasswordCommand],
])(
  "%s uses data in a clone, the double click's folder in the download, and always a named one",
  async (name, command) => {
    const folderOf = async (...options: string[]) => {
      await runProgram([name, 'argument', ...options], { out: jest.fn(), err: jest.fn() });
      return jest.mocked(command).mock.lastCall[1].data;
    };
    expect(await folderOf()).toBe('data');
    process.env['PLUNGE_DOWNLOAD'] = '1';
    expect(await folderOf()).toBe(mockStarter);
    expect(await folderOf('--data', 'data')).toBe('data');
    process.env['PLUNGE_DATA'] = 'elsewhere';
    expect(await folderOf()).toBe('elsewhere');
  },
);

it("takes the console of the download's plunge serve if there is no other, and does not guess between two", () => {
  const served = join(folder, 'data');
  makeConsole(served);
  expect(downloadFolder(served)).toBe(served);
  makeConsole(mockStarter);
  expect(() => downloadFolder(served)).toThrow(/two consoles, so name one with --data/);
});
