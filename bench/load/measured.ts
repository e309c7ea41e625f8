// Servers in processes of their own, which say what they have used when asked.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { RunningConsole } from '../../e2e/testing/running-console';

const PROBE = `data:text/javascript,${encodeURIComponent(`
  process.on('message', (collect) => {
    if (collect) for (let time = 0; time < 3; time++) gc();
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const { rss, heapUsed, external } = process.memoryUsage();
    process.send({ cpuMs: (userCPUTime + systemCPUTime) / 1000, peakBytes: maxRSS * 1024, residentBytes: rss, heapBytes: heapUsed, heldBytes: heapUsed + external });
  }).on('disconnect', () => process.exit());
  process.channel?.unref();`)}`;
const NODE_OPTIONS = ['--expose-gc', '--import', PROBE];

export interface Usage {
  cpuMs: number;
  peakBytes: number;
  residentBytes: number;
  heapBytes: number;
  heldBytes: number;
}

export async function usageOf(child: ChildProcess, { collect = false } = {}): Promise<Usage> {
  child.send(collect);
  return (await once(child, 'message'))[0];
}

export async function measuredConsole(program?: string, env: Record<string, string> = {}) {
  const profile = process.env['PLUNGE_PROFILE'];
  const profiling = profile && !program ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : [];
  const server = new RunningConsole(['serve'], { program, nodeOptions: [...NODE_OPTIONS, ...profiling] });
  await server.start(env);
  return server;
}

/** Runs a baseline's script, which prints its port. */
export async function measuredBaseline(script: string, ...args: string[]) {
  const child = spawn(process.execPath, [...NODE_OPTIONS, script, ...args], {
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const [printed] = await once(child.stdout, 'data');
  return { process: child, port: Number(String(printed)) };
}

export function percentile(values: readonly number[], share: number) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}
