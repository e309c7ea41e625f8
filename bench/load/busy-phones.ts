// 64 phones, each sending its next tap as soon as the last is answered.
import { Connection } from './connection';
import { measuredConsole, percentile, usageOf } from './measured';
import { nextRound, planRounds, teamsOf, type Script } from './scripts';

const PHONES = 64;
const TABLES = 512;
const LONGEST_RUN_MS = 2_500;

/** A phone that has finished its match goes on to the next table's. */
export async function run({ port, process }, scripts: readonly Script[]) {
  const [waiting, times] = [[...scripts], [] as number[]];
  const [before, began] = [await usageOf(process), performance.now()];
  const phone = async () => {
    const connection = new Connection(port);
    for (let script = waiting.pop(); script; script = waiting.pop()) {
      for (const length of script.lengths) {
        const sent = performance.now();
        if (sent - began > LONGEST_RUN_MS) break;
        await script.deliver(connection, length);
        times.push(performance.now() - sent);
      }
    }
    connection.close();
  };
  await Promise.all(Array.from({ length: PHONES }, phone));
  const rate = (1000 * times.length) / (performance.now() - began);
  return {
    rate,
    writes: times.length,
    p99: percentile(times, 0.99),
    cpu: (1000 * ((await usageOf(process)).cpuMs - before.cpuMs)) / times.length,
  };
}

/** A console with an event of its own, and the way to its next round. */
export async function withEvent(runs: number, program?: string, env?: Record<string, string>) {
  const server = await measuredConsole(program, env);
  const event = await server.event(teamsOf(2 * TABLES));
  await planRounds(event, runs + 1);
  let scripts: Script[] = [];
  const next = async () => {
    const connection = new Connection(server.port);
    for (const script of scripts) await script.deliver(connection);
    connection.close();
    scripts = await nextRound(event);
    // Waits for the round's backup, which would share the disk with whichever ran first.
    await event.organizer.ok('GET', 'backups');
    return scripts;
  };
  return { server, next };
}
