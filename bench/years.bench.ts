// A server on a heap of 256 MB that holds 10 and then 100 finished events of 200 teams, while another is being scored.
// PLUNGE_YEARS=FEW,MANY,TEAMS changes the size.
import { once } from 'node:events';
import { createReadStream, createWriteStream, mkdtempSync, rmSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { Client } from '../apps/api/test/support/client';
import { progress, report } from './harness';
import { measuredConsole, usageOf } from './load/measured';
import { reportPostgresWrites } from './years/postgres-writes';
import { copiesOf, playedEvent, SMALL_HEAP } from './years/stock';
import { Tapping } from './years/tapping';

const [FEW, MANY, TEAMS] = (process.env['PLUNGE_YEARS'] ?? '10,100,200').split(',').map(Number);
const ROUNDS = 8;
const MAX_TAP_MS = 250;

/** Through a file, so that this process, which also times the taps, never holds a backup. */
async function downloadAndUpload({ origin, cookie }: Client, name: string) {
  const folder = mkdtempSync(join(tmpdir(), 'plunge-bench-'));
  const file = join(folder, name);
  try {
    const asked = request(`${origin}/api/backups/${name}/file`, { headers: { cookie } }).end();
    await pipeline((await once(asked, 'response'))[0], createWriteStream(file));
    const headers = {
      cookie,
      'content-type': 'application/octet-stream',
      'content-length': statSync(file).size,
    };
    const upload = request(`${origin}/api/backups/uploads`, { method: 'POST', headers });
    const [[answer]] = await Promise.all([
      once(upload, 'response'),
      pipeline(createReadStream(file), upload),
    ]);
    const said = await text(answer);
    if (answer.statusCode >= 300) throw new Error(`The upload got ${answer.statusCode}: ${said}`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function measure(count: number) {
  progress(`Making ${count} events of ${TEAMS} teams and ${ROUNDS} rounds`);
  const server = await measuredConsole(undefined, SMALL_HEAP);
  const megabytes = (name: string) => statSync(join(server.dataFolder, name)).size / 1e6;
  try {
    const played = await playedEvent(server, TEAMS, ROUNDS);
    const { organizer } = played;
    const backups = async () => (await organizer.ok('GET', 'backups')).backups.map(({ name }) => name);
    const tapping = await Tapping.atNewEvent(server);
    for (const name of await backups()) await organizer.ok('DELETE', `backups/${name}`);
    await server.stop('SIGTERM');
    const events = [played, ...copiesOf(server, played, count - 1)];
    await server.start(SMALL_HEAP);
    await events[1].ok('PUT', 'archived', { archived: true });
    const small = await server.event(['Ants', 'Bees', 'Cranes', 'Doves', 'Elks', 'Foxes', 'Gnus', 'Hens']);
    const [databaseMb, expected] = [megabytes('plunge.sqlite'), JSON.stringify(await played.standings())];

    const steps: Record<string, Awaited<ReturnType<Tapping['during']>>> = {};
    const step = async (name: string, work: () => Promise<unknown>) => {
      progress(`${count} events: ${name}`);
      steps[name] = await tapping.during(work);
    };
    await step('Reading each in turn', async () => {
      for (const event of events) await event.standings();
    });
    await step('Reading all at once', () => Promise.all(events.map((event) => event.standings())));
    await step('Listing them', () => organizer.ok('GET', 'events'));
    const held = await usageOf(server.process, { collect: true });
    await step('Publishing a round of 8 teams, with its backup', () => small.publish().then(backups));
    let name = '';
    await step('Backing up', async () => ({ name } = await organizer.ok('POST', 'backups')));
    await step("Listing that backup's events", () => organizer.ok('GET', `backups/${name}`));
    await step('Downloading and uploading it', () => downloadAndUpload(organizer, name));
    await step('Restoring it', () => organizer.ok('POST', `backups/${name}/restore`));
    const logMb = megabytes('plunge.sqlite-wal');
    if (JSON.stringify(await played.standings()) !== expected)
      throw new Error('The restore changed a table.');
    for (const other of await backups()) if (other !== name) await organizer.ok('DELETE', `backups/${other}`);
    await step("Erasing one event's names, there and in a backup", () => played.ok('POST', 'erasure'));
    await step('Deleting one event, there and in a backup', () => events[1].ok('DELETE', ''));
    const { peakBytes } = await usageOf(server.process);
    return {
      steps,
      databaseMb,
      logMb,
      heapMb: held.heapBytes / 1e6,
      heldMb: held.heldBytes / 1e6,
      peakMb: peakBytes / 1e6,
    };
  } finally {
    await server.dispose();
  }
}

const [few, many] = [await measure(FEW), await measure(MANY)];
const beside = (pick: (run: typeof few) => number) => ({
  figure: pick(many),
  baseline: { name: `with ${FEW}`, figure: pick(few) },
});
report({ what: `The database of ${MANY} events`, unit: 'MB', ...beside((run) => run.databaseMb) });
report({
  what: 'The heap after reading them all',
  unit: 'MB',
  ...beside((run) => run.heapMb),
  target: { atMost: 200 },
});
report({ what: 'With buffers', unit: 'MB', ...beside((run) => run.heldMb) });
report({ what: 'Peak memory', unit: 'MB', ...beside((run) => run.peakMb), target: { ratioAtMost: 2 } });
report({
  what: 'The log after the restore',
  unit: 'MB',
  ...beside((run) => run.logMb),
  target: { atMost: 25 },
});
for (const name of Object.keys(many.steps)) {
  report({ what: name, unit: 's', ...beside((run) => run.steps[name].seconds) });
  report({
    what: '  The slowest tap',
    unit: 'ms',
    ...beside((run) => run.steps[name].tapMs),
    // A restore replaces the tapping phone's own event too.
    target: name === 'Restoring it' ? undefined : { atMost: MAX_TAP_MS },
  });
}
await reportPostgresWrites();
