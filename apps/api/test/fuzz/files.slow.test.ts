import { gzipSync } from 'node:zlib';
import { contentsOf, fullEvent } from '../support/full-event';
import { StagedEvent } from '../support/staged-event';
import { useServer } from '../support/test-server';
import { Findings } from './findings';
import { Mischief, SEEDS } from './mischief';

const server = useServer();
let full, staged, backup;

beforeAll(async () => {
  full = (await fullEvent(server.organizer, 'Fuzz')).event;
  staged = await server.event([...'ABCDEF']);
  const stages = [
    { kind: 'round-robin', pools: 2 },
    { kind: 'single-elimination', takes: { kind: 'top', count: 4 } },
  ];
  await (await StagedEvent.of(staged, stages)).play(4);
  backup = await server.organizer.download(
    `backups/${(await server.organizer.ok('POST', 'backups')).name}/file`,
  );
});

describe.each(SEEDS)('seed %s', (seed) => {
  let mischief, findings;
  beforeEach(() => ([mischief, findings] = [new Mischief(seed), new Findings(server)]));

  function expectBothTakenAndRefused() {
    expect(findings.faults).toEqual([]);
    expect(Math.min(findings.taken, findings.refused)).toBeGreaterThan(0);
  }

  it.each(['csv', 'xlsx'])('damaged teams and results (%s) make an event or are refused', async (format) => {
    const exported = (name) =>
      server.organizer.download(`events/${staged.id}/exports/${name}?format=${format}`);
    const [teamsFile, resultsFile] = [await exported('teams'), await exported('results')];
    const { teams } = await server.organizer.ok('POST', 'rosters', teamsFile);
    for (let tries = 0; tries < 20; tries++) {
      const read = await findings.send(server.organizer, 'POST', 'rosters', mischief.damaged(teamsFile));
      if (read.status === 200)
        await server.organizer.ok('POST', 'events', { name: 'Read', teams: read.body.teams });
      const results = { bytes: mischief.damaged(resultsFile).toString('base64') };
      const made = await findings.send(server.organizer, 'POST', 'imports', { name: 'Read', teams, results });
      if (made.status === 200) await findings.inspect({ ...made.body, organizer: server.organizer });
    }
    expectBothTakenAndRefused();
  });

  it('a spoiled event file is refused, or opens as an event that can be shown and worked on', async () => {
    const files = [await contentsOf(full), await contentsOf(staged)];
    for (let tries = 0; tries < 60; tries++) {
      const file = structuredClone(mischief.pick(files));
      // By table first, or the few that have many rows would take nearly every change.
      const rows = mischief.pick([
        [file.event],
        ...Object.values(file.tables).filter(({ length }) => length > 0),
      ]);
      const row = mischief.pick(rows);
      Object.assign(row, mischief.spoiled(row));
      const bytes = gzipSync(JSON.stringify(file));
      const sent = mischief.chance(0.1) ? mischief.damaged(bytes) : bytes;
      const { status, body } = await findings.send(server.organizer, 'POST', 'event-files', sent, row);
      if (status !== 200) continue;
      await findings.inspect({ ...body, organizer: server.organizer }, JSON.stringify(row));
      const { tables } = await contentsOf({ ...body, organizer: server.organizer });
      const [{ id: matchId, revision }] = tables.matches.filter(({ b }) => b !== null);
      const next = tables.stages.map(({ id }) => ({
        stageId: id,
        number: tables.rounds.filter(({ publishedAt }) => publishedAt).length + 1,
      }));
      for (const [method, path, request] of [
        ['GET', 'exports/standings'],
        ['GET', 'exports/results'],
        ['GET', 'history'],
        ['GET', `matches/${matchId}/reasons`],
        ['POST', 'seating'],
        ['POST', 'clock', { action: mischief.pick(['start', 'pause-all', 'give-back']) }],
        ['POST', 'rounds', { rounds: [mischief.pick(next)], again: true }],
        ['POST', `matches/${matchId}/results`, { revision, ending: { kind: 'void' }, reason: 'Fuzz' }],
        ['POST', 'copies', { name: 'Copy' }],
      ].filter(() => mischief.chance(0.6)))
        await findings.send(server.organizer, method, `events/${body.id}/${path}`, request, row);
    }
    expectBothTakenAndRefused();
  });

  it('a damaged backup is refused or read, with its checksum or without', async () => {
    const unsealed = Buffer.from(backup).fill(0, 68, 72);
    for (const file of [
      unsealed,
      ...Array.from({ length: 12 }, (_, at) => mischief.damaged(at < 2 ? backup : unsealed)),
    ])
      await findings.send(server.organizer, 'POST', 'backups/uploads', file, 'a backup');
    expectBothTakenAndRefused();
  });
});
