import { DEFAULT_FORMAT, type MatchFormat } from '@plunge/rules';
import { decodeResult, encodeSlip, matchKey, type Slip } from '@plunge/scoresheet/codes';
import { monitorArea } from '../src/app/monitor/monitor-page';
import { padArea } from '../src/app/monitor/pad/pad-page';
import { FakeServer } from './support/fake-server';
import { alerts, all, check, find, open, reload, tap, text, texts, wait } from './support/page';
import { score, times, won } from './support/scoring';

const START = ['Yes, start scoring', 'Start the clock'];
const SUBMIT = ['Finish match', 'Submit the result'];

function slipFor(round: number, format: MatchFormat = DEFAULT_FORMAT): Slip {
  const key = matchKey('event', { matchId: `match-${round}`, teams: { a: { id: 'a' }, b: { id: 'b' } } });
  return { key, round, table: 3, teams: { a: 'Owls', b: 'Foxes' }, toss: 'a', format };
}

const openSlip = (slip: Slip) => open(padArea, `/pad/#${encodeSlip(slip)}`);
const timeLeft = () => text(find('timer', 'Time left'));

/** As a camera does when it opens a link in the tab that is showing. */
async function goTo(fragment: string) {
  location.hash = fragment;
  await wait();
}

async function followFragment(name: string) {
  await goTo(find('link', name).getAttribute('href').split('#')[1]);
}

function shownResults() {
  return texts('pc-result-code .typed').map((typed) => {
    const read = decodeResult(typed);
    if ('fault' in read) throw new Error(`${typed} is ${read.fault}.`);
    return { ...read.result, outcomes: read.result.games.map(({ outcome }) => outcome) };
  });
}

describe("the site's pad", () => {
  it('scores a slip, takes the ratings, and shows a code that follows each change', async () => {
    const slip = slipFor(1);
    await openSlip(slip);
    await tap(
      ...START,
      won('Owls'),
      won('Foxes'),
      won('Owls'),
      ...SUBMIT,
      'Owls teamwork 5',
      'Show the code',
    );
    expect(score()).toEqual([20, 10]);
    expect(text()).toContain("You haven't finished rating");
    const [first] = shownResults();
    expect(first).toMatchObject({ outcomes: ['a', 'b', 'a'], ratings: { a: { teamwork: 5 }, b: {} } });
    expect(slip.key.slice(5)).toMatch(new RegExp(`^${first.match}`));

    await tap('Back to the ratings', 'Change the result', 'Change game 1', 'Not counted', ...SUBMIT);
    await tap('Foxes teamwork 3', 'Owls sportsmanship 4', 'Foxes sportsmanship 2', 'Show the code');
    expect(shownResults()).toMatchObject([
      { outcomes: ['void', 'b', 'a'], ratings: { b: { teamwork: 3, sportsmanship: 2 } } },
    ]);
    expect(text()).not.toContain("You haven't finished rating");
  });

  it('offers only ready-made compliments, which can be taken back', async () => {
    await openSlip(slipFor(1));
    await tap(...START, won('Owls'), ...SUBMIT);
    document.querySelector<HTMLDetailsElement>('pc-compliment-picker details').open = true;
    expect(all('textbox')).toEqual([]);
    const foxes = find('group', 'Something good about Foxes');
    for (const sentence of ['You never gave up.', 'cheered', 'honest', 'cheered'])
      await check(sentence, foxes);
    const [stored] = Object.values<string>(localStorage).filter((value) => value.includes('entries'));
    expect(JSON.parse(stored).sheet.entries.at(-1)).toMatchObject({
      side: 'b',
      compliment: 'You were honest when it counted. You never gave up.',
    });
  });

  it('has a clock that waits for the monitor, pauses, and outlasts a reload', async () => {
    await openSlip(slipFor(1));
    await tap('Yes, start scoring');
    await wait(5000);
    expect(timeLeft()).toBe('18:00');
    await tap('Start the clock', won('Foxes'));
    jest.setSystemTime(Date.now() + 59_000);
    await tap('Pause');
    jest.setSystemTime(Date.now() + 600_000);
    await reload();
    expect([timeLeft(), score()]).toEqual(['17:00', [0, 10]]);

    await tap('More', 'Take off 1 minute', 'Take off 1 minute', 'Add 1 minute', 'Close');
    expect(timeLeft()).toBe('16:00');
    await tap('Resume the clock');
    jest.setSystemTime(Date.now() + 16 * 60_000);
    await reload();
    expect(text()).toContain('Time is up.');
  });

  it('keeps every match when a new slip comes, and shows an earlier code again', async () => {
    await openSlip(slipFor(1));
    await tap(...START, won('Owls'));
    await goTo(encodeSlip(slipFor(2)));
    expect(text()).toContain('Round 1 at table 3 was not submitted');
    await tap(...START, won('Foxes'), ...SUBMIT, 'Show the code');
    const second = shownResults();

    await followFragment('Matches on this phone');
    expect(texts('a.match')).toEqual([
      'Table 3, round 2 Final 0 for Owls, 10 for Foxes',
      'Table 3, round 1 Not finished 10 for Owls, 0 for Foxes',
    ]);
    await followFragment('round 2');
    expect(shownResults()).toEqual(second);
    await openSlip({ ...slipFor(1), table: 7, teams: { a: 'Night Owls', b: 'Foxes' } });
    expect(score()).toEqual([10, 0]);
    expect(text()).toMatch(/^Table 7.*Night Owls/);
  });

  it('takes the games and time of a slip that was printed again, unless play has begun', async () => {
    const shorter = slipFor(1, { ...DEFAULT_FORMAT, ending: { kind: 'timed', minutes: 12 } });
    await openSlip(slipFor(1));
    await tap('Yes, start scoring');
    await goTo(encodeSlip(shorter));
    expect(text()).not.toContain('was not submitted');
    await tap('Yes, start scoring');
    expect(timeLeft()).toBe('12:00');

    await tap('Start the clock', won('Owls'));
    await goTo(encodeSlip(slipFor(1, { ...DEFAULT_FORMAT, ending: { kind: 'race', target: 50 } })));
    expect([score(), all('button', 'Pause').length]).toEqual([[10, 0], 1]);
    await goTo('');
    expect(texts('a.match')).toEqual(['Table 3, round 1 Not finished 10 for Owls, 0 for Foxes']);
  });

  it('goes straight to the code when the teams score a race themselves', async () => {
    const race = { ...DEFAULT_FORMAT, ending: { kind: 'race', target: 20 } } as const;
    await openSlip(slipFor(1, race));
    await tap('No monitor?');
    expect(all('button', 'Start the clock')).toEqual([]);
    await tap(...times(2, won('Owls')), 'Owls: we agree', 'Foxes: we agree', 'Submit the result');
    expect(shownResults()).toMatchObject([{ outcomes: ['a', 'a'], scorer: 'teams' }]);
  });

  it.each(['%E0%A4%A', '<img src=x>', encodeSlip(slipFor(1)).slice(1)])(
    'says that %s is not a slip',
    async (fragment) => {
      await open(padArea, `/pad/#${fragment}`);
      expect(alerts()).toContain('That slip could not be read');
    },
  );

  it('warns that storage is blocked, and still gives the code', async () => {
    jest.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    await openSlip(slipFor(1));
    await tap(...START, won('Owls'), ...SUBMIT, 'Show the code');
    expect(alerts()).toContain('keep this page open until the desk has scanned');
    expect(shownResults()).toMatchObject([{ outcomes: ['a'] }]);
  });

  it("has the volunteer's practice, which keeps nothing", async () => {
    await open(padArea, '/pad/#practice');
    await tap('Yes, start scoring', won('Owls'), ...SUBMIT);
    expect(text()).toContain('you scan a slip for each match');
    await followFragment('Leave');
    expect(text()).toContain('Keep score from a slip');
    expect(text()).not.toContain('Matches on this phone');
  });
});

describe('/m', () => {
  it('shows a code for a submitted result, for as long as the desk lacks it', async () => {
    const server = await FakeServer.with(['Owls', 'Foxes']);
    await server.publish();
    const { event, matches } = server.event.phone().view();
    const [{ id: matchId, teams }] = matches;
    await open(monitorArea, `/m#${server.event.desk().tables[0].code}`);
    await tap('Yes, start scoring', won(teams.a.name));
    await server.wifi('off');
    await tap(won(teams.b.name), 'More', 'Cannot reach the desk?');
    expect(text()).toContain('a code for the desk to scan appears here');

    await tap('Close', ...SUBMIT, `${teams.b.name} teamwork 4`, 'Show it at the desk');
    const [result, ...others] = shownResults();
    expect(others).toEqual([]);
    expect(result).toMatchObject({ outcomes: ['a', 'b'], ratings: { b: { teamwork: 4 } } });
    expect(matchKey(event.id, { matchId, teams }).slice(5)).toMatch(new RegExp(`^${result.match}`));
    expect(text()).toContain('ask the desk for a slip for your next match');

    await server.wifi('on');
    expect(shownResults()).toEqual([]);
  });
});
