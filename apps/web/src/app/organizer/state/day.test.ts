import type { DeskDivision, DeskMatch, DeskRound, DeskStage, DeskTeam } from '@plunge/contracts';
import { verbatim } from '@plunge/i18n';
import { english, TRANSLATORS } from '@plunge/i18n/catalogs';
import { DEFAULT_FORMAT } from '@plunge/rules';
import { DEFAULT_SCORING, newClock, pauseClock, startClock, type TeamStatus } from '@plunge/tournament';
import { pauseAction, startAction } from '../round/clock-actions';
import { dayOf, nextStep } from './day';
import { stepWords } from '../round/step-words';

const NOW = 100_000;
const READY = newClock(60_000);
const RUNNING = startClock(READY, NOW - 1000);
const PAUSED = pauseClock(RUNNING, NOW);
const OVER = startClock(READY, 0);

const round = (number: number, more: Partial<DeskRound> = {}): DeskRound => ({
  id: `round-${number}`,
  number,
  name: null,
  decidingGame: false,
  published: true,
  calledAt: number,
  clock: RUNNING,
  target: null,
  wave: 1,
  earlierClocks: [],
  format: DEFAULT_FORMAT,
  warnings: [],
  brokenRules: [],
  stale: false,
  ...more,
});
const stage = (id: string, rounds: DeskRound[], plannedRounds: number): DeskStage => {
  const played = rounds.filter(({ published }) => published).length;
  return {
    ...{ id, kind: 'swiss', name: 'Swiss rounds', plan: { kind: 'swiss' }, keepSchoolsApart: 'always' },
    ...{ rounds, plannedRounds, firstRound: 1, teamCount: 2, ended: false, clash: null, levelMatches: [] },
    state: played === 0 ? 'ready' : 'running',
    nextRound: played < plannedRounds ? { number: played + 1, name: null } : null,
  };
};
const division = (id: string, rounds: DeskRound[], plannedRounds = 2): DeskDivision => ({
  id,
  name: id,
  format: DEFAULT_FORMAT,
  scoring: DEFAULT_SCORING,
  ownClock: false,
  stages: [stage(`${id}-swiss`, rounds, plannedRounds)],
});
const teams = (divisionId: string, ...statuses: TeamStatus[]): DeskTeam[] =>
  statuses.map((status, index) => ({
    id: `${divisionId}-${index}`,
    divisionId,
    name: '',
    schools: [],
    players: [],
    status,
    excusedRound: null,
  }));
const open = (number: number): DeskMatch => ({
  id: `match-${number}`,
  roundId: `round-${number}`,
  tableId: 'table',
  wave: 1,
  monitorId: null,
  a: 'a',
  b: 'b',
  toss: 'a',
  progress: null,
  result: null,
  revision: 0,
  doubts: [],
  rated: false,
  inLine: false,
  ownClock: null,
  extraSeconds: 0,
  lateAccepted: false,
});
const finished = (number: number): DeskMatch => ({
  ...open(number),
  result: { kind: 'void', source: 'desk' },
});
const bye = (number: number): DeskMatch => ({ ...open(number), tableId: null, b: null });

it.each([
  ['a new event is paired', [], [], 'pair'],
  ['a draft is published', [round(1, { published: false })], [open(1)], 'publish'],
  [
    'a draft whose teams have changed is paired again',
    [round(1, { published: false, stale: true })],
    [open(1)],
    'pair-again',
  ],
  ['a published round is started', [round(1, { clock: READY })], [open(1)], 'start'],
  ['a race has no clock to start', [round(1, { clock: newClock(0), target: 50 })], [open(1)], 'wait'],
  ['a paused round is resumed', [round(1, { clock: PAUSED })], [open(1)], 'resume'],
  ['the end of the time does not end the round', [round(1, { clock: OVER })], [open(1)], 'wait'],
  [
    'a round played without the clock still leads to the next',
    [round(1, { clock: READY })],
    [finished(1)],
    'pair',
  ],
  ['nobody waits for a bye', [round(1)], [finished(1), bye(1)], 'pair'],
  ['the last round leads to the awards', [round(1), round(2)], [finished(2)], 'awards'],
  [
    'an open match of an earlier round comes before the awards',
    [round(1), round(2)],
    [open(1), finished(2)],
    'wait',
  ],
])('%s', (_rule, rounds, matches, step) => {
  const day = dayOf([division('open', rounds)], teams('open', 'expected', 'present'), matches);
  expect(nextStep(day, NOW)).toBe(step);
});

it('asks for teams until two can play', () => {
  const day = dayOf([division('open', [])], teams('open', 'present', 'late', 'withdrawn'), []);
  expect(nextStep(day, NOW)).toBe('add-teams');
});

it('pairs every division that has a round left and teams to play it', () => {
  const day = dayOf(
    [
      division('done', [round(1)], 1),
      division('going', [round(1)]),
      division('new', []),
      division('lonely', []),
    ],
    [
      ...['done', 'going', 'new'].flatMap((id) => teams(id, 'present', 'present')),
      ...teams('lonely', 'present'),
    ],
    [finished(1)],
  );
  expect(day.toPair).toEqual([
    { stageId: 'going-swiss', number: 2, name: null },
    { stageId: 'new-swiss', number: 1, name: null },
  ]);
  expect(day.shortOfTeams.map((name) => english(name))).toEqual(['lonely']);
});

describe('with a bracket after the Swiss rounds', () => {
  const dayWith = (bracket: Partial<DeskStage>) => {
    const open = division('open', [round(1)], 1);
    open.stages.push({ ...stage('bracket', [], 2), kind: 'single-elimination', firstRound: 2, ...bracket });
    return dayOf([open], teams('open', 'present', 'present'), [finished(1)]);
  };

  it('goes on to it, and calls its round by name', () => {
    const day = dayWith({ nextRound: { number: 2, name: 'Semifinals' } });
    expect([nextStep(day, NOW), english(stepWords('pair', day).action), day.plannedRounds]).toEqual([
      'pair',
      'Pair the Semifinals',
      3,
    ]);
  });

  it('holds the awards back while a clash is unsettled', () => {
    const clash = { key: '', what: '', stand: '', replay: '' };
    expect(nextStep(dayWith({ state: 'finished', nextRound: null, clash }), NOW)).toBe('decide');
  });
});

it('waits for the wave at the tables, and then calls the next before anything is paired', () => {
  const stepWith = (wave: number, ...floor: DeskMatch[]) =>
    nextStep(
      dayOf([division('open', [round(1, { wave })])], teams('open', 'present', 'present'), floor),
      NOW,
    );
  const later = { ...open(1), id: 'later', wave: 2 };
  expect([stepWith(1, open(1), later), stepWith(1, later), stepWith(2, later)]).toEqual([
    'wait',
    'next-wave',
    'wait',
  ]);
});

it('names the round in play, though another division ended earlier', () => {
  const divisions = [division('x', [round(1)], 1), division('y', [round(2)])];
  expect(english(stepWords('wait', dayOf(divisions, [], [finished(1), open(2)])).heading)).toBe(
    'Round 2 is in progress',
  );
});

describe('while one division plays round 2', () => {
  const roundsShown = (plannedRounds: number, match: DeskMatch) => {
    const divisions = [division('x', [round(1)], plannedRounds), division('y', [round(2)])];
    return dayOf(divisions, [], [match, open(2)]).matches.map(({ roundId }) => roundId);
  };
  const doubted: DeskMatch = { ...finished(1), doubts: [{ kind: 'rival', sheetId: 'sheet', message: '' }] };

  it('leaves out the tables of another that has ended', () => {
    expect(roundsShown(1, finished(1))).toEqual(['round-2']);
  });

  it.each([
    ['is only behind', 2, finished(1)],
    ['is still playing', 1, open(1)],
    ['has a match in review', 1, doubted],
  ])('keeps those of another that %s', (_rule, plannedRounds, match) => {
    expect(roundsShown(plannedRounds, match)).toEqual(['round-1', 'round-2']);
  });
});

it.each(['pair', 'awards'] as const)('asks for a review before the step to %s', (step) => {
  const doubted: DeskMatch = { ...finished(1), doubts: [{ kind: 'rival', sheetId: 'sheet', message: '' }] };
  const day = dayOf([division('x', [round(1)])], [], [doubted]);
  expect(english(stepWords(step, day).advice)).toMatch(/^Review the scoresheets of 1 match first/);
});

it('offers a replayed final while another division plays on, and keeps it on show once it is finished', () => {
  const senior = division('senior', [round(3)], 4);
  const junior = (rounds: DeskRound[], nextRound: DeskStage['nextRound']): DeskDivision => ({
    ...division('junior', []),
    stages: [{ ...stage('bracket', rounds, 2), kind: 'single-elimination', nextRound }],
  });
  const everyone = [...teams('junior', 'present', 'present'), ...teams('senior', 'present', 'present')];
  const waiting = dayOf([junior([round(1)], { number: 2, name: 'Final' }), senior], everyone, [open(3)]);
  expect(waiting.behind).toEqual([
    { stageId: 'bracket', number: 2, name: 'Final', division: verbatim('junior') },
  ]);

  const final = { ...open(2), result: { kind: 'void', source: 'desk' } } as const;
  const shown = (calledAt: number) =>
    dayOf([junior([round(1), round(2, { calledAt })], null), senior], everyone, [final, open(3)]).matches;
  expect([shown(4), shown(2)]).toEqual([[final, open(3)], [open(3)]]);
});

describe('with tables on several clocks', () => {
  const dayWith = (rounds: DeskRound[], ...floor: DeskMatch[]) => dayOf([division('x', rounds)], [], floor);

  it('pauses an earlier round with the latest, and says when only some have stopped', () => {
    const day = dayWith([round(1), round(2, { clock: PAUSED })], open(1), open(2));
    expect(pauseAction(day.tables, NOW)).toEqual({ action: 'pause', roundIds: ['round-1', 'round-2'] });
    expect(english(stepWords(nextStep(day, NOW), day).advice)).toMatch(/runs at others/);
  });

  it('can pause a table on extra time after 0:00', () => {
    const day = dayWith([round(1, { clock: OVER })], { ...open(1), extraSeconds: 300 });
    expect(pauseAction(day.tables, NOW)?.action).toBe('pause');
  });

  it('resumes an earlier wave without starting the next', () => {
    const waves = round(1, { wave: 2, clock: READY, earlierClocks: [{ wave: 1, clock: PAUSED }] });
    const day = dayWith([waves], open(1), { ...open(1), id: 'later', wave: 2 });
    expect(startAction(day.tables, NOW)).toEqual({ action: 'resume', roundIds: ['round-1'] });
  });

  it("asks for a replay's clock to be started, in an earlier round too", () => {
    const day = dayWith([round(1, { clock: OVER }), round(2)], { ...open(1), ownClock: READY }, finished(2));
    expect(english(stepWords(nextStep(day, NOW), day).action)).toBe('Start its clock');
    expect(startAction(day.tables, NOW)).toEqual({ action: 'start', roundIds: ['round-1'] });
  });

  it('calls the wave that a replay of an earlier round waits for', () => {
    expect(nextStep(dayWith([round(1), round(2)], { ...open(1), wave: 2 }, finished(2)), NOW)).toBe(
      'next-wave',
    );
  });
});

it.each<Partial<DeskTeam>>([{ status: 'late' }, { excusedRound: 1 }])(
  'pairs the bracket although one of the two teams beside it is away: %o',
  (away) => {
    const open = division('open', []);
    const [later] = open.stages;
    open.stages = [
      { ...later, id: 'bracket', kind: 'single-elimination', teamIds: ['open-0', 'open-1'] },
      { ...later, id: 'rest', teamIds: ['open-2', 'open-3'] },
    ];
    const four = teams('open', 'present', 'present', 'present', 'present');
    const day = dayOf([open], four.with(3, { ...four[3], ...away }), []);
    expect([day.toPair.map(({ stageId }) => stageId), day.shortOfTeams.map((name) => english(name))]).toEqual(
      [['bracket'], ['Swiss rounds of open']],
    );
  },
);

it('words a step in Spanish, for a named round and for a wave', () => {
  const heading = (more: Partial<DeskRound>): string =>
    TRANSLATORS.es(stepWords('wait', dayOf([division('x', [round(2, more)])], [], [open(2)])).heading);
  expect(heading({ name: 'Semifinals', nameMessage: { key: 'names.semifinals' } })).toBe(
    'Semifinales: ronda en juego',
  );
  expect(heading({ name: 'Semi-finals' })).toBe('Semi-finals: ronda en juego');
  expect(heading({ wave: 2 })).toBe('La tanda 2 de la ronda 2 está en juego');
});
