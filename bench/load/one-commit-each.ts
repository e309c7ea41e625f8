// Plunge Console itself, but with each sheet waiting for the one before, so that none shares a commit.
import 'reflect-metadata';
import { runProgram } from '../../apps/api/src/cli/program';
import { SheetsService } from '../../apps/api/src/storage/database/sheets.service';

const { take } = SheetsService.prototype;
let last: Promise<unknown> = Promise.resolve();
SheetsService.prototype.take = function (...delivery) {
  const taken = last.then(() => take.apply(this, delivery));
  last = taken.catch(() => undefined);
  return taken;
};

process.exitCode = await runProgram(process.argv.slice(2), {
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
});
