// The largest events on a heap of 256 MB. PLUNGE_MEMORY=TEAMS,ROUNDS,EVENTS changes the size.
import { TestEvent } from '../apps/api/test/support/test-event';
import { progress, report } from './harness';
import { measuredConsole, usageOf } from './load/measured';
import { copiesOf, playedEvent, SMALL_HEAP } from './years/stock';
import { Tapping } from './years/tapping';

const [TEAMS, ROUNDS, EVENTS] = (process.env['PLUNGE_MEMORY'] ?? '2000,20,4').split(',').map(Number);

const server = await measuredConsole(undefined, SMALL_HEAP);
const heapMb = async () => (await usageOf(server.process, { collect: true })).heapBytes / 1e6;

async function readEverything(event: TestEvent) {
  await event.standings();
  const { teams, divisions } = await event.desk();
  await event.floor();
  for (const topic of [
    '',
    `/${divisions[0].id}/round`,
    `/${divisions[0].id}/standings`,
    `/teams/${teams[0].id}`,
  ])
    await event.organizer.ok('GET', `live/snapshot?topic=public/${event.slug}${topic}`);
  await event.organizer.ok('GET', `live/snapshot?topic=desk/${event.id}/standings`);
  await event.ok('GET', 'history');
}

/** It may be refused for want of memory, in words. */
async function survived(what: string, answer: Promise<{ status: number; text: string }>) {
  const { status, text } = await answer;
  if (status >= 300 && !(status === 413 && text.includes('memory')))
    throw new Error(`${what} got ${status}: ${text}`);
  progress(`${what}: ${status < 300 ? 'done' : 'refused in words'}`);
  return status < 300;
}

try {
  progress(`Playing ${ROUNDS} rounds of ${TEAMS} teams`);
  const played = await playedEvent(server, TEAMS, ROUNDS);
  const tapping = await Tapping.atNewEvent(server);
  await server.stop('SIGTERM');
  const events = [played, ...copiesOf(server, played, EVENTS - 1)];
  await server.start(SMALL_HEAP);

  const idle = await heapMb();
  const loading = await tapping.during(() => played.standings());
  report({ what: 'The first standings of one such event', figure: loading.seconds, unit: 's' });
  report({ what: "Another event's slowest tap meanwhile", figure: loading.tapMs, unit: 'ms' });
  await readEverything(played);
  report({
    what: 'The heap with that event and its views',
    figure: await heapMb(),
    unit: 'MB',
    baseline: { name: 'with none', figure: idle },
  });

  progress(`Reading ${EVENTS} of them in turn, and then all at once`);
  for (const event of events.slice(1)) await readEverything(event);
  await Promise.all(events.map((event) => event.standings()));
  report({ what: 'The heap after that', figure: await heapMb(), unit: 'MB' });

  await survived(
    'An announcement',
    played.send('POST', 'announcements', { text: 'Lunch', audience: 'everyone' }),
  );
  await survived('Its event file', played.send('GET', 'file'));
  await survived('A copy', played.send('POST', 'copies', { name: 'Next year', keepTeams: true }));
  await survived('A rehearsal', played.send('POST', 'rehearsals', {}));
  await played.ok('PUT', 'archived', { archived: true });
  for (const { name } of (await played.organizer.ok('GET', 'backups')).backups)
    await played.organizer.ok('DELETE', `backups/${name}`);
  for (const [what, method, path] of [
    ['Erasing its names', 'POST', 'erasure'],
    ['Deleting it', 'DELETE', ''],
  ]) {
    const { seconds, tapMs } = await tapping.during(() => played.ok(method, path));
    report({ what, figure: seconds, unit: 's' });
    report({
      what: "Another event's slowest tap meanwhile",
      figure: tapMs,
      unit: 'ms',
      target: { atMost: 250 },
    });
  }

  for (const [names, path] of [
    [6, 'events'],
    [18, 'imports'],
    [36, 'imports'],
  ] as const) {
    const long = (start: string) => `${start} ${start.startsWith('Player 0') ? '’' : ''}`.padEnd(120, 'x');
    const teams = Array.from({ length: 4000 }, (_, team) => ({
      name: long(`Team ${team}`),
      players: Array.from({ length: names }, (_, player) => long(`Player ${player} of ${team}`)),
    }));
    const results =
      path === 'imports' ? { bytes: btoa('Round,Team A,Team B,Points A,Points B\n') } : undefined;
    const made = played.organizer.send('POST', path, { name: 'Long names', teams, results });
    if (await survived(`4,000 teams, each with ${names} players of 120 letters`, made)) {
      const event = new TestEvent(played.organizer, (await made).body.id, (await made).body.slug);
      await event.publish();
      await readEverything(event);
      progress(`The heap then holds ${Math.round(await heapMb())} MB`);
    }
  }
  report({ what: 'Peak memory', figure: (await usageOf(server.process)).peakBytes / 1e6, unit: 'MB' });
} finally {
  await server.dispose();
}
