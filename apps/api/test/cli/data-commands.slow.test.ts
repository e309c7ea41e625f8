import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plunge } from '../support/plunge';
import { ON_POSTGRES } from '../support/test-data';
import { ORGANIZER, TestEvent } from '../support/test-event';
import { useServer } from '../support/test-server';

const server = useServer({ withOrganizer: false });
const inFolder = (name) => join(server.folder, name);
const onData = (...args) => plunge(...args, ...server.data.options);
const names = async () => (await server.organizer.ok('GET', 'events')).events.map(({ name }) => name);

/** A file that is written before the tests run. */
function file(name, ...lines) {
  beforeAll(() => writeFileSync(inFolder(name), lines.join('\n')));
  return inFolder(name);
}

const teams = file('teams.csv', 'Team,Status', 'Ants', 'Bees', 'Cats', 'Dogs', 'Eels', 'Foxes,withdrawn');
const children = ['Maya Hale', 'Omar Ito', 'Zoe Lund', 'Sol Fry', 'Wren Gil', 'Kit Ruiz'];
const students = file('students.csv', 'Student', ...children);
const results = file(
  'results.csv',
  'Round,Team A,Team B,Points A,Points B,Note',
  ...[
    '1,Ants,Bees,35,25,',
    '1,Cats,Dogs,,,forfeit',
    '1,Eels,Foxes,10,10,',
    '2,Ants,Cats,20,40,',
    '2,Bees,,,,bye',
  ],
);

describe('plunge import', () => {
  it('makes an event that the first organizer gets, and that carries on from the files', async () => {
    const { code, out } = await onData('import', teams, results, '--name', 'From a sheet', '--rounds', '4');
    expect([code, out]).toEqual([0, expect.stringContaining('It will belong to the first organizer')]);
    await server.setUp();
    const [{ id, slug }] = (await server.organizer.ok('GET', 'events')).events;
    const event = new TestEvent(server.organizer, id, slug);
    const { standings } = JSON.parse((await plunge('standings', teams, results, '--json')).out);
    expect(await event.standings()).toEqual(standings);
    await event.publish();
    const [stage] = (await event.desk()).divisions[0].stages;
    expect([stage.rounds.map(({ number }) => number), stage.plannedRounds]).toEqual([[1, 2, 3], 4]);
  });

  it('gives it at once to an organizer who is there, under a running server', async () => {
    expect((await onData('import', teams, '--name', 'Teams only')).out).toContain('on the desk of Organizer');
    expect(await names()).toEqual(['Teams only', 'From a sheet']);
  });

  it.each([
    [
      [teams, file('bad.csv', 'Round,Team A,Team B,Points A,Points B', '1,Ants,Gnus,10,10'), '--name', 'X'],
      'Row 2: unknown team',
    ],
    [[teams, results, '--name', 'X', '--rounds', '1'], 'at least 2 rounds'],
    [[students, '--name', 'X'], 'Give --students to make teams of them, or --teams'],
    [[teams, '--name', ' '], 'Enter an event name'],
    [[teams, '--name', 'X', '--time-zone', 'Mars'], 'Choose a time zone'],
  ])('imports nothing when refused (%#)', async (args, cause) => {
    expect(await onData('import', ...args)).toEqual({
      code: 1,
      out: '',
      err: expect.stringContaining(cause),
    });
    expect(await names()).toHaveLength(2);
  });
});

describe('plunge backup', () => {
  it('works while serving, and may replace its own last backup', async () => {
    for (let night = 0; night < 2; night++)
      expect((await onData('backup', inFolder('nightly.sqlite'))).code).toBe(0);
  });

  it('replaces nothing else', async () => {
    for (const path of [teams, server.folder])
      expect((await onData('backup', path)).err).toContain('is not a backup');
    expect(readFileSync(teams, 'utf8')).toContain('Ants');
  });

  it('makes no database in a mistyped folder', async () => {
    expect((await plunge('backup', inFolder('x'), '--data', inFolder('dta'))).err).toContain(
      'There is no database',
    );
    expect(existsSync(inFolder('dta'))).toBe(false);
  });
});

(ON_POSTGRES ? describe.skip : describe)('plunge restore, to a folder', () => {
  const restore = () => onData('restore', inFolder('nightly.sqlite'));

  it('is refused under a running server', async () => {
    await server.event([], 'Made later');
    expect(await restore()).toMatchObject({ code: 1, err: expect.stringContaining('is running') });
    expect(await names()).toHaveLength(3);
  });

  it('refuses a damaged backup before it makes anything', async () => {
    writeFileSync(inFolder('cut'), readFileSync(inFolder('nightly.sqlite')).subarray(0, 9000));
    expect((await plunge('restore', inFolder('cut'), '--data', inFolder('new'))).err).toContain('damaged');
    expect(existsSync(inFolder('new'))).toBe(false);
  });

  it('goes back to the backup, and says where the replaced data is', async () => {
    await server.stop();
    const replaced = /before is in (.*)/.exec((await restore()).out)[1];
    await server.start();
    expect(await names()).toEqual(['Teams only', 'From a sheet']);
    expect((await plunge('restore', replaced, '--data', inFolder('new'))).out).toContain('Made later');
  });

  it('sets a ruined database aside', async () => {
    await server.stop();
    writeFileSync(join(server.dataFolder, 'plunge.sqlite'), 'ruined '.repeat(1000));
    const aside = /before is in (.*)/.exec((await restore()).out)[1];
    await server.start();
    expect(readdirSync(aside)).toContain('plunge.sqlite');
    await server.organizer.ok('POST', 'access/sign-in', ORGANIZER);
    expect(await names()).toHaveLength(2);
  });
});

describe('plunge import, given a class list,', () => {
  it.each(['--students', '--teams'])('saves the teams that plunge teams %s shows', async (option) => {
    const shown = JSON.parse((await plunge('teams', students, option, '--json')).out).teams;
    expect((await onData('import', students, option, '--name', `With ${option}`)).code).toBe(0);
    const [{ id, slug }] = (await server.organizer.ok('GET', 'events')).events;
    const saved = (await new TestEvent(server.organizer, id, slug).desk()).teams;
    const brief = (list) => list.map(({ name, players }) => `${name}: ${players}`).sort();
    expect(brief(saved)).toEqual(brief(shown));
    expect(saved.map(({ name }) => children.includes(name))).toEqual(
      option === '--teams' ? Array(6).fill(true) : [false, false],
    );
  });
});

describe('plunge reset-password', () => {
  it('lists the organizers for a name that it does not know', async () => {
    expect(await onData('reset-password', 'Nobody')).toMatchObject({
      code: 1,
      err: expect.stringContaining('  Organizer'),
    });
  });

  it('prints a new password, ends the old one and its sign-ins, and outlasts a restore', async () => {
    const { name } = await server.organizer.ok('POST', 'backups');
    const password = /Password +(\S+)/.exec((await onData('reset-password')).out)[1];
    expect((await server.organizer.send('GET', 'events')).status).toBe(401);
    await server.organizer.ok('POST', 'access/sign-in', { ...ORGANIZER, password });
    await server.organizer.ok('POST', `backups/${name}/restore`);
    expect((await server.stranger().send('POST', 'access/sign-in', ORGANIZER)).status).toBe(401);
  });
});
