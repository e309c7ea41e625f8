import { runProgram } from '../../src/cli/program';

/** Runs a command line in this process, and gives what it printed. */
export async function plunge(...args: string[]) {
  const printed = { out: '', err: '' };
  const code = await runProgram(args, {
    out: (text) => (printed.out += text),
    err: (text) => (printed.err += text),
  });
  return { code, ...printed };
}
