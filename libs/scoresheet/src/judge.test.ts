import { DEFAULT_FORMAT, pointsFor } from '@plunge/rules';
import { judge, submissionOf } from './judge';
import type { Sheet } from './sheet';
import { superseded, takeOver } from './takeover';
import { blankSheet, forged, formatWith, SUBMIT, tapped, trick, UNDO, type Step } from './testing/sheets';

function heard(sheets: Sheet[], settled?: ReturnType<typeof ruling>) {
  const { counted, tally, doubts } = judge({ sheets, format: DEFAULT_FORMAT, toss: 'b', settled });
  return {
    counted: counted?.id,
    points: tally?.points,
    doubts: doubts.map(({ kind, sheetId }) => `${kind} ${sheetId}`),
  };
}

const ruling = (sheetId: string | null, ...sheets: Sheet[]) => ({
  sheetId,
  lengths: Object.fromEntries(sheets.map(({ id, entries }) => [id, entries.length])),
});
const first = (...steps: Step[]) => tapped(blankSheet(), ...steps);
const second = (...steps: Step[]) => tapped(blankSheet({ id: 'second' }), ...steps);
const RATE: Step = { kind: 'rate', side: 'a', rating: { teamwork: 3 } };

describe('two phones that both began the match', () => {
  it('count the first to arrive, and show the clash', () => {
    expect(heard([first('a'), second('b')])).toEqual({
      counted: 'first',
      points: { a: 10, b: 0 },
      doubts: ['rival second'],
    });
  });

  it.each<[string, Step[], Step[], boolean]>([
    ['agrees', ['a', 'b', SUBMIT], ['a', 'b', SUBMIT], false],
    ['has nothing yet', ['a'], [], false],
    ['is a game behind', ['a', 'b'], ['a', trick('a')], false],
    ['is a trick behind', ['a', trick('a'), trick('b')], ['a', trick('a')], false],
    ['differs in a trick', ['a', trick('a')], ['a', trick('b')], true],
    ['is a game ahead', ['a'], ['a', 'b'], true],
    ['submitted with a game less', ['a', 'b', SUBMIT], ['a', SUBMIT], true],
    ['alone has submitted', ['a'], ['a', SUBMIT], true],
  ])('where the other %s', (_case, counted, rival, doubted) => {
    expect(heard([first(...counted), second(...rival)]).doubts).toEqual(doubted ? ['rival second'] : []);
  });
});

describe('a takeover', () => {
  const old = first('a');
  const taken = takeOver(old, 'second');

  it('counts, without a word, whatever it changes in a match that is still open', () => {
    expect(heard([tapped(old, RATE), tapped(taken, UNDO, 'b')])).toEqual({
      counted: 'second',
      points: { a: 0, b: 10 },
      doubts: [],
    });
  });

  it('is doubted while the old phone has a game that it lacks', () => {
    expect(heard([tapped(old, 'b'), taken]).doubts).toEqual(['rival first']);
    expect(heard([tapped(old, 'b'), tapped(taken, 'b')]).doubts).toEqual([]);
  });

  it('is doubted if the old phone took back a game that it copied', () => {
    expect(heard([tapped(old, UNDO), taken]).doubts).toEqual(['rival first']);
  });

  it('makes the old phone read-only, but not the new one while its sheet is on the way', () => {
    expect(superseded(old, { sheet: taken })).toBe(true);
    expect(superseded(taken, { sheet: old })).toBe(false);
    expect(superseded(taken, { sheet: old, ruledOn: ['first', 'second'] })).toBe(true);
    expect(superseded(tapped(old, 'a'), { sheet: old })).toBe(false);
    expect(superseded(tapped(old, 'a'), { sheet: tapped(old, 'b') })).toBe(true);
  });

  it("is taken back with the old phone's own games only if the new phone added none", () => {
    const own = tapped(old, 'b');
    expect(heard([own, taken, takeOver(taken, 'third', own)])).toEqual({
      counted: 'third',
      points: { a: 10, b: 10 },
      doubts: [],
    });
    const busy = tapped(taken, 'a');
    expect(heard([own, busy, takeOver(busy, 'third', own)])).toEqual({
      counted: 'third',
      points: { a: 20, b: 0 },
      doubts: ['rival first'],
    });
  });
});

describe('a sheet that breaks a rule', () => {
  const tieIn = (sheet: Sheet) =>
    forged(
      sheet,
      { type: 'start', ruleSet: 'tournament/play-the-dates' },
      { type: 'end', outcome: 'tie', points: pointsFor('tie') },
    );
  const broken = tieIn(first('a'));

  it('does not count until the organizer chooses it', () => {
    expect(heard([broken])).toEqual({ counted: undefined, points: undefined, doubts: ['broken first'] });
    expect(heard([broken], ruling('first', broken))).toEqual({
      counted: 'first',
      points: { a: 15, b: 5 },
      doubts: [],
    });
  });

  it('is accepted in a takeover too, but not for what it breaks later', () => {
    expect(heard([broken, takeOver(broken, 'second')], ruling('first', broken))).toMatchObject({
      counted: 'second',
      doubts: [],
    });
    expect(heard([tieIn(broken)], ruling('first', broken))).toMatchObject({
      counted: undefined,
      doubts: ['broken first'],
    });
  });

  it("is judged by the match's format, not its own", () => {
    const sheet = tapped(blankSheet({ format: formatWith({ timeOut: 'split' }) }), 'out-of-time');
    expect(heard([sheet]).doubts).toEqual(['broken first']);
  });
});

describe("the organizer's ruling", () => {
  const one = first('a');
  const two = tapped(takeOver(blankSheet(), 'second'), 'b');
  const forOne = ruling('first', one, two);

  it('beats a higher generation, and holds as the chosen sheet goes on', () => {
    expect(heard([tapped(one, 'a'), tapped(two, RATE)], forOne)).toEqual({
      counted: 'first',
      points: { a: 20, b: 0 },
      doubts: [],
    });
  });

  it('is reopened by more play on the other sheet', () => {
    expect(heard([one, tapped(two, 'b')], forOne)).toMatchObject({
      counted: 'first',
      doubts: ['rival second'],
    });
  });

  it('gives way to a later takeover, and not to a phone that starts afresh', () => {
    expect(heard([one, two, takeOver(one, 'third')], forOne)).toMatchObject({ counted: 'third', doubts: [] });
    expect(heard([one, two, blankSheet({ id: 'third' })], forOne)).toMatchObject({
      counted: 'first',
      doubts: [],
    });
  });

  it('can set every sheet aside', () => {
    const forNone = ruling(null, one, two);
    expect(heard([one, two], forNone)).toMatchObject({ counted: undefined, doubts: [] });
    expect(heard([tapped(one, 'a'), two], forNone).doubts).toEqual(['rival first']);
    expect(heard([one, two, takeOver(two, 'third')], forNone).counted).toBe('third');
  });
});

it("judges who goes first by the match's toss, not the sheet's", () => {
  expect(heard([tapped(blankSheet({ toss: 'a' }), 'tie', 'a')]).doubts).toEqual(['broken first']);
});

it('drops the doubt about a broken sheet once a takeover has put it right', () => {
  const broken = first('a', 'tie', SUBMIT);
  const putRight = tapped(takeOver(broken, 'second'), UNDO, UNDO, 'b', SUBMIT);
  expect(heard([broken, putRight])).toEqual({ counted: 'second', points: { a: 10, b: 10 }, doubts: [] });
});

it('lets a takeover change the games played since a ruling, and none that it covered', () => {
  const ruled = first('a');
  const later = tapped(ruled, 'a');
  const countedAfter = (game: number) =>
    heard(
      [later, tapped(takeOver(later, 'second'), { kind: 'amend', game, outcome: 'b' })],
      ruling('first', ruled),
    ).counted;
  expect([countedAfter(0), countedAfter(1)]).toEqual(['first', 'second']);
});

describe('a submitted result', () => {
  const submitted = first('a', 'b', SUBMIT);
  const judged = (laterPlay, ...sheets: Sheet[]) =>
    judge({ sheets, format: DEFAULT_FORMAT, toss: 'b', submission: submissionOf(submitted), laterPlay });

  it('ends with its last tap of play, whatever ratings follow', () => {
    expect(submissionOf(tapped(submitted, RATE))).toEqual({ sheetId: 'first', length: 5 });
  });

  it('keeps its games when a change leaves the score as it was', () => {
    const swapped = tapped(
      submitted,
      { kind: 'amend', game: 0, outcome: 'b' },
      { kind: 'amend', game: 1, outcome: 'a' },
      SUBMIT,
    );
    expect(judged('held', swapped)).toMatchObject({
      tally: { games: [{ outcome: 'a' }, { outcome: 'b' }] },
      doubts: [{ kind: 'changed', message: { key: 'doubts.changedGames' } }],
    });
  });

  it('is not doubted for a phone that agrees and has only begun another game', () => {
    expect(
      judged(
        'held',
        submitted,
        second('a', 'b', { kind: 'move', move: { type: 'guess', team: 'a', right: true } }),
      ).doubts,
    ).toEqual([]);
  });

  it('gives way, once taken back, to a takeover but not to a copy of the same generation', () => {
    const withdrawn = tapped(submitted, UNDO);
    const taken = takeOver(withdrawn, 'second');
    expect(judged('open', withdrawn, taken).counted?.id).toBe('second');
    expect(judged('open', withdrawn, { ...taken, generation: 1 }).counted?.id).toBe('first');
    expect(judged('open', tapped(withdrawn, SUBMIT), taken).counted?.id).toBe('first');
  });
});

describe('a phone that is not the counted one', () => {
  it('stops scoring if the other began first, and goes on if the desk has no sheet', () => {
    expect([
      superseded(second('a'), { sheet: first('a') }),
      superseded(second('a'), { sheet: null }),
    ]).toEqual([true, false]);
  });

  it("carries on from the list that its monitor picks, past both generations and without the other's secret", () => {
    const [desk, own] = [
      { ...first('a'), secret: 'theirs' },
      { ...second('b'), generation: 3 },
    ];
    expect(takeOver(desk, 'third', own, 'own')).toMatchObject({
      entries: own.entries,
      generation: 4,
      secret: undefined,
    });
    expect(takeOver(desk, 'third', tapped(desk, 'b'), 'desk').entries).toEqual(desk.entries);
  });
});

it('does not count a takeover of a withdrawn result that the organizer has set aside', () => {
  const submitted = first('a', SUBMIT);
  const withdrawn = tapped(submitted, UNDO);
  const sheets = [withdrawn, takeOver(withdrawn, 'second')];
  const { counted } = judge({
    sheets,
    format: DEFAULT_FORMAT,
    toss: 'b',
    submission: submissionOf(submitted),
    laterPlay: 'open',
    settled: ruling('first', ...sheets),
  });
  expect(counted?.id).toBe('first');
});

it('keeps the doubt about a broken result that only a copy of its own generation has put right', () => {
  const broken = first('a', 'tie', SUBMIT);
  expect(heard([broken, tapped({ ...broken, id: 'second' }, UNDO, UNDO, 'b', SUBMIT)]).doubts).toEqual([
    'broken first',
  ]);
});

it('judges afresh if the sheet that was submitted is gone', () => {
  const submission = { sheetId: 'gone', length: 3 };
  expect(judge({ sheets: [first('a')], format: DEFAULT_FORMAT, toss: 'b', submission }).counted?.id).toBe(
    'first',
  );
});
