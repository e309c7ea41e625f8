import { record, takeOver, tally, withSecret, type Sheet } from '@plunge/scoresheet';
import { matchKey, resultCodes, slipLink } from '@plunge/scoresheet/codes';
import fc from 'fast-check';
import { matchSheets } from '../../queries/results/match-sheets';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { firstTable, rate } from '../../testing/submitted-table';
import { callWave } from '../play/seating';
import { setTableLimit } from '../play/tables-in-use';
import { enterResult, replayMatch } from '../results/corrections';
import { settleReview } from '../results/rulings';
import { takeScan } from './take-scan';

const READY = 'You never gave up.';
const codesOf = (event: MemoryEvent, sheet: Sheet) =>
  resultCodes(matchKey(event.facts.event.id, sheet), sheet)!;
const enter = (event: MemoryEvent, code: string) =>
  event.write((transaction) => takeScan(transaction, { code }));
const upTo = (sheet: Sheet, length: number) => ({ ...sheet, entries: sheet.entries.slice(0, length) });

async function scanningTable() {
  const table = await firstTable();
  const { event, matchId } = table;
  return {
    ...table,
    scan: async (sheet: Sheet, form: 'qr' | 'typed' = 'qr') =>
      (await enter(event, codesOf(event, sheet)[form])).status,
    row: () => event.facts.matches.get(matchId)!,
    choose: (sheetId: string | null) => event.correct(settleReview(matchId, { sheetId })),
    shown: () => matchSheets(event.facts, matchId).sheets,
  };
}

it('counts a result with its games and ratings, and says whose it is', async () => {
  const { event, submitted, tapped, row, matchId } = await scanningTable();
  const sheet = tapped(submitted, rate('a', { teamwork: 5, compliment: READY }));
  expect(await enter(event, codesOf(event, sheet).qr)).toEqual({
    status: 'counted',
    matchId,
    round: 1,
    table: 1,
    teams: { a: sheet.teams.a.name, b: sheet.teams.b.name },
    points: { a: 25, b: 15 },
    lacksRatings: true,
  });
  expect(row()).toMatchObject({ result: { points: { a: 25, b: 15 } }, ratings: tally(sheet).ratings });
  expect(row().progress?.games).toEqual(
    tally(sheet).games.map(({ ruleSet, outcome, points }) => ({ ruleSet, outcome, points })),
  );
});

it('counts once, however often it is typed and scanned, and keeps the newest ratings', async () => {
  const { event, submitted, tapped, scan, row } = await scanningTable();
  const rated = tapped(submitted, rate('a', { nominatedForTeamwork: true, compliment: READY }));
  const changed = tapped(rated, rate('a', { teamwork: 2, nominatedForTeamwork: false }));
  expect([
    await scan(rated, 'typed'),
    await scan(rated),
    await scan(rated),
    await scan(changed, 'typed'),
    await scan(rated),
    await scan(submitted),
  ]).toEqual(['counted', 'rated', 'repeat', 'rated', 'repeat', 'repeat']);
  expect(row().ratings).toEqual({ a: { teamwork: 2, compliment: READY }, b: {} });
  expect([event.facts.sheets.all.length, row().revision]).toEqual([1, 1]);
});

it('keeps the scanned compliments when a result is submitted again and typed', async () => {
  const { submitted, tapped, scan, row } = await scanningTable();
  const rated = tapped(submitted, rate('a', { teamwork: 5, compliment: READY }));
  const again = tapped(rated, 'undo', 'submit', rate('a', { teamwork: 3, compliment: '' }));
  await scan(rated);
  await scan(again, 'typed');
  expect(row().ratings?.a).toEqual({ teamwork: 3, compliment: READY });
  await scan(again);
  expect(row().ratings?.a).toEqual({ teamwork: 3 });
});

it('flags play after time, as a sheet that is sent does', async () => {
  const { event, blank, tapped, scan, row } = await scanningTable();
  const stamp = { newId: event.sources.newId, at: event.now, clock: -400 };
  await scan(tapped(record(blank, { kind: 'outcome', outcome: 'a' }, stamp), 'submit'), 'typed');
  expect(row().progress?.late).toBe(true);
});

it('takes the result of a later wave, once that is at its table', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees', 'Cranes', 'Doves']);
  await event.run(setTableLimit, { limit: 1 });
  const roundIds = await event.publish();
  const play = async () => {
    const sheet = event.tapped(event.phone().newSheet(), 'a', 'submit');
    return enter(event, codesOf(event, sheet).typed);
  };
  const first = await play();
  await event.run(callWave, { wave: 2, roundIds });
  const second = await play();
  expect([first.status, second.status, first.matchId === second.matchId]).toEqual([
    'counted',
    'counted',
    false,
  ]);
});

describe('a refusal names its cause', () => {
  it('for a code that is no result', async () => {
    const { event, submitted } = await scanningTable();
    const { qr, typed } = codesOf(event, submitted);
    const slip = { ...submitted, key: matchKey('', submitted), table: 1, teams: { a: 'Ants', b: 'Bees' } };
    await expectRefusal(enter(event, qr.slice(0, -1)), 'bad-input', /is damaged/);
    await expectRefusal(enter(event, typed.slice(1)), 'bad-input', /wrong or missing character/);
    await expectRefusal(enter(event, slipLink('https://example.org', slip)), 'bad-input', /match slip/);
    await expectRefusal(enter(event, 'https://example.org/m#K7MQ'), 'bad-input', /not a result/);
  });

  it('for another event, other teams, a replay and a round that was taken back', async () => {
    const { event, submitted, matchId } = await scanningTable();
    const { qr, typed } = codesOf(event, submitted);
    const other = await firstTable();
    await expectRefusal(enter(other.event, qr), 'conflict', /is from another event. Open/);
    await expectRefusal(enter(other.event, typed), 'conflict', /from another event/);
    const swapped = { ...submitted, teams: { a: submitted.teams.b, b: submitted.teams.a } };
    await expectRefusal(enter(event, codesOf(event, swapped).qr), 'conflict', /paired again/);

    await event.correct(replayMatch(matchId, { revision: 0, reason: 'Wrong cards' }));
    for (const code of [qr, typed]) await expectRefusal(enter(event, code), 'conflict', /replayed/);

    await other.event.undo();
    await expectRefusal(
      enter(other.event, codesOf(other.event, other.submitted).qr),
      'conflict',
      /not published/,
    );
    expect([...event.facts.sheets.all, ...other.event.facts.sheets.all]).toEqual([]);
  });
});

describe('review', () => {
  it('holds a changed result, and does not ask again when the phone is back', async () => {
    for (const [choice, score] of ['25–15', '15–25'].entries()) {
      const { submitted, flipped, scan, state, shown, choose, phone } = await scanningTable();
      const changed = flipped(submitted);
      expect([await scan(submitted), await scan(changed), state()]).toEqual([
        'counted',
        'review',
        '25–15 rival',
      ]);
      await choose(shown()[choice].id);
      await phone.send(changed);
      expect([state(), shown().length]).toEqual([score, 1]);
      expect(await scan(submitted)).toBe(choice === 0 ? 'repeat' : 'overruled');
    }
  });

  it('holds a change that the phone sends after its result was scanned', async () => {
    const { submitted, flipped, scan, state, phone, listed } = await scanningTable();
    await scan(submitted);
    await phone.send(submitted);
    expect(listed()).toMatchObject({ sheet: { id: submitted.id }, mendable: false });
    await phone.send(flipped(submitted));
    expect(state()).toBe('25–15 changed');
  });

  it('holds a scanned change to a result that was sent, until the phone mends it itself', async () => {
    const { submitted, flipped, scan, state, phone } = await scanningTable();
    const changed = flipped(submitted);
    await phone.send(submitted);
    expect([await scan(changed), state()]).toEqual(['review', '25–15 changed']);
    await phone.send(changed);
    expect(state()).toBe('15–25');
  });

  it('lets the organizer keep what was sent over what was scanned', async () => {
    const { submitted, flipped, scan, state, phone, choose } = await scanningTable();
    const changed = flipped(submitted);
    await phone.send(submitted);
    await scan(changed);
    await choose(submitted.id);
    expect(state()).toBe('25–15');
    await phone.send(changed);
    expect(state()).toBe('25–15');
  });

  it.each([
    [['a', 'b'], '25–15', '25–15'],
    [['a', 'b', 'tie', 'a', 'submit'], '25–15', '25–15'],
    [['b'], '25–15 rival', '25–15 rival'],
    [['b', 'submit'], '0–10 rival', '25–15 rival'],
  ] as const)('looks at another phone that has %j', async (taps, ifEarlier, ifLater) => {
    for (const isEarlier of [true, false]) {
      const { submitted, tapped, scan, state, phone } = await scanningTable();
      const other = tapped(phone.newSheet(), ...taps);
      if (isEarlier) await phone.send(other);
      await scan(submitted);
      await phone.send(other);
      expect(state()).toBe(isEarlier ? ifEarlier : ifLater);
    }
  });

  it('is not raised by the phone that this one took over from and put right', async () => {
    const { blank, tapped, scan, state, phone } = await scanningTable();
    const first = tapped(blank, 'a', 'a');
    await phone.send(first);
    const second = tapped(withSecret(takeOver(first, 'second'), 'its-own-secret'), 'undo');
    await phone.send(second);
    expect([await scan(tapped(second, 'b', 'submit')), state()]).toEqual(['counted', '10–10']);
  });

  it('tells the desk once of a scan that differs from its own result', async () => {
    const { event, matchId, submitted, scan, state, phone, choose } = await scanningTable();
    const ending = { kind: 'played', points: { a: 20, b: 20 } } as const;
    await event.correct(enterResult(matchId, { revision: 0, ending }));
    expect([await scan(submitted), state()]).toEqual(['review', '20–20 disagrees']);
    await choose(null);
    await phone.send(submitted);
    expect([await scan(submitted), state()]).toEqual(['overruled', '20–20']);
  });

  it('gives a scanned result back when a correction of it is undone', async () => {
    const { event, matchId, submitted, scan, state, phone } = await scanningTable();
    await scan(submitted);
    await event.correct(enterResult(matchId, { revision: 1, ending: { kind: 'void' }, reason: 'Oops' }));
    await phone.send(submitted);
    await event.undo();
    expect(state()).toBe('25–15');
  });
});

describe('a phone that loses the network in mid-match', () => {
  const ratings = fc.array(
    fc.constantFrom(
      rate('a', { teamwork: 2 }),
      rate('a', { teamwork: 5 }),
      rate('b', { sportsmanship: 4, nominatedForTeamwork: true }),
      rate('b', { compliment: `Well played! ${READY}` }),
      { kind: 'unrate' } as const,
    ),
    { maxLength: 5 },
  );
  const arrivals = fc.array(fc.oneof(fc.nat(100), fc.constantFrom('qr', 'typed')), { maxLength: 5 });

  it('gives one result and no review, whatever of its sheet arrives before and after the scan', async () => {
    const games = fc.array(fc.constantFrom('a', 'b', 'void', 'undo'), { maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(games, ratings, ratings, arrivals, async (taps, early, later, order) => {
        const { blank, tapped, scan, state, phone, row, listed, mends } = await scanningTable();
        const shown = tapped(blank, ...taps, 'submit', ...early);
        const whole = tapped(shown, ...later);
        const { points } = tally(whole);
        const score = `${points.a}–${points.b}`;

        let isScanned = false;
        for (const arrival of [...order, 'qr'] as const) {
          if (typeof arrival === 'number')
            await phone.send(upTo(whole, Math.floor((whole.entries.length * arrival) / 100)));
          else isScanned = ['counted', 'repeat', 'rated'].includes(await scan(shown, arrival));
          if (isScanned || typeof arrival === 'string') expect([isScanned, state()]).toEqual([true, score]);
        }
        await phone.send(whole);
        expect([state(), row().revision, await mends()]).toEqual([score, 1, []]);
        expect([row().ratings, listed().sheet?.id]).toEqual([tally(whole).ratings, whole.id]);
      }),
      { seed: 1863, numRuns: 100 },
    );
  });

  it('has the marks that were changed offline, with the compliment that was typed before', async () => {
    const { submitted, tapped, scan, phone, row } = await scanningTable();
    const sent = tapped(submitted, rate('a', { teamwork: 2, compliment: 'Bravo!' }));
    await phone.send(sent);
    expect(await scan(tapped(sent, rate('a', { teamwork: 4 })))).toBe('rated');
    expect(row().ratings?.a).toEqual({ teamwork: 4, compliment: 'Bravo!' });
  });

  it('needs no review for a result that it had taken back, or changed before any arrived', async () => {
    for (const isSentFirst of [true, false]) {
      const { submitted, tapped, scan, state, phone } = await scanningTable();
      const open = tapped(submitted, 'undo');
      const changed = tapped(open, 'b', 'submit');
      if (isSentFirst) for (const sheet of [submitted, open]) await phone.send(sheet);
      expect(await scan(changed)).toBe('counted');
      for (const sheet of [submitted, open, changed]) {
        await phone.send(sheet);
        expect(state()).toBe('25–25');
      }
    }
  });
});
