// The built server drafts a round of 2,000 teams, with a desk watching, while a phone at another event keeps score.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { tapped } from '../apps/api/test/support/test-event';
import { RunningConsole } from '../e2e/testing/running-console';
import { median, medianMs, progress, report } from './harness';
import { midEvent, PLAYED, ROUNDS, writeFiles } from './pairing/mid-event';

const [TEAMS, RUNS] = [2000, 5];
/** Long enough for the views that a write sets off, whose making also holds the server up. */
const SETTLE_MS = 700;
const BETWEEN_TAPS_MS = 20;

const server = new RunningConsole();

/** How long each tap took to be saved, one after another, for as long as `work` lasted. */
async function waitsDuring(tap: () => Promise<void>, work: Promise<unknown>) {
  let working = true;
  const done = work.finally(() => (working = false));
  const ask = async () => {
    const waits = [];
    while (working) {
      waits.push(await medianMs(1, tap));
      await sleep(BETWEEN_TAPS_MS);
    }
    return waits;
  };
  return (await Promise.all([ask(), done]))[0];
}

/** Each call scores a game or takes it back, and waits until the server has the sheet. */
async function phoneAtAnotherEvent() {
  const event = await server.event(['Otters', 'Hawks']);
  await event.publish();
  const phone = await event.phone();
  let sheet = await phone.newSheet();
  return async () => {
    sheet = tapped(sheet, sheet.entries.length % 2 === 0 ? 'a' : 'undo');
    await phone.client.ok('PUT', `table/sheets/${sheet.id}`, sheet);
  };
}

try {
  progress(`Importing ${PLAYED} rounds of ${TEAMS} teams`);
  const { files } = writeFiles(midEvent(TEAMS));
  const options = ['--name', 'Bench', '--rounds', `${ROUNDS}`, '--data', server.dataFolder];
  execFileSync(process.execPath, ['tools/plunge.js', 'import', ...files, ...options]);
  await server.start();
  const organizer = await server.organizer();
  const eventId: string = (await organizer.ok('GET', 'events')).events[0].id;
  const stageId = (await organizer.snapshot('desk/{eventId}', { eventId })).divisions[0].stages[0].id;
  const tap = await phoneAtAnotherEvent();
  const desk = await organizer.connect();
  for (const topic of [`desk/${eventId}`, `desk/${eventId}/floor`]) await desk.subscribe(topic);

  progress(`Drafting round ${PLAYED + 1}, ${RUNS} times`);
  const idle = await waitsDuring(tap, sleep(SETTLE_MS));
  const [drafting, longest]: number[][] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    let roundId = '';
    const draft = async () => {
      const request = { rounds: [{ stageId, number: PLAYED + 1 }] };
      [roundId] = (await organizer.ok('POST', `events/${eventId}/rounds`, request)).roundIds;
    };
    const work = medianMs(1, draft).then((ms) => sleep(SETTLE_MS, drafting.push(ms)));
    longest.push(Math.max(...(await waitsDuring(tap, work))));

    const { matches } = await organizer.snapshot('desk/{eventId}/floor', { eventId });
    const seated = matches.filter((match) => match.roundId === roundId && match.tableId !== null).length;
    if (seated !== TEAMS / 2) throw new Error(`The draft has ${seated} matches at tables.`);
    await organizer.ok('DELETE', `events/${eventId}/rounds/${roundId}`);
    await sleep(SETTLE_MS);
  }
  desk.socket.terminate();
  report({
    what: `Pairing, seating and saving ${TEAMS} teams`,
    figure: median(drafting),
    unit: 'ms',
    target: { atMost: 1000 },
  });
  report({
    what: 'The longest wait for a tap to be saved meanwhile',
    figure: median(longest),
    unit: 'ms',
    baseline: { name: 'when idle', figure: Math.max(...idle) },
    target: { atMost: 500 },
  });
} finally {
  await server.dispose();
}
