import { DEFAULT_FORMAT, ROTATION_PRESETS } from '@plunge/rules';
import { tally } from '@plunge/scoresheet';
import { monitorArea } from '../src/app/monitor/monitor-page';
import { FakeServer } from './support/fake-server';
import {
  alerts,
  all,
  button,
  click,
  field,
  fill,
  find,
  follow,
  open,
  reload,
  tap,
  text,
  texts,
  unfold,
  wait,
} from './support/page';
import { aids, expectAidsOnlyAfterBothCall, score, times, won } from './support/scoring';

const FOUR = ['Owls', 'Foxes', 'Hawks', 'Otters'];
const SUBMIT = ['Finish match', 'Submit the result'];
const RACE = { rotation: ['womens/challenge'], ending: { kind: 'race', target: 50 } };
const savedLine = () => texts('pc-saved-line').join();

/** An event with its first round out, and a phone that has opened table 1. */
async function firstTable({ teams = ['Owls', 'Foxes'], format = {}, scoring = true } = {}) {
  const server = await FakeServer.with(teams);
  const { event } = server;
  const [division] = event.desk().divisions;
  await server.ok('PATCH', `stages/${division.stages[0].id}`, { plannedRounds: 2 });
  await server.ok('PATCH', `divisions/${division.id}`, { format: { ...division.format, ...format } });
  await server.publish();
  const [{ id, teams: seated }] = event.phone().view().matches;
  const code = (number: number) => event.desk().tables[number - 1].code;
  await open(monitorArea, `/m#${code(1)}`);
  if (scoring) await tap('Yes, start scoring');
  const atDesk = () => event.floor().matches.find((match) => match.id === id)!;
  return {
    server,
    event,
    code,
    atDesk,
    a: seated.a.name,
    b: seated.b.name,
    stored: async () => (await server.ok('GET', `matches/${id}/sheets`)).sheets[0],
    correct: (ending: object) =>
      server.ok('POST', `matches/${id}/results`, { revision: atDesk().revision, ending, reason: 'Misread' }),
  };
}

describe('scoring', () => {
  it('swaps sides, and lets games, results and compliments be changed', async () => {
    const { a, b, atDesk, stored, correct } = await firstTable();
    await tap(won(a), 'More', 'Swap sides');
    expect(score()).toEqual([0, 10]);
    await tap(...times(6, `${b} took the trick`), 'Change game 1');
    await click(button('Tie', find('group', 'Result of game 1')));
    await tap(...SUBMIT);
    expect(atDesk()).toMatchObject({ result: { points: { a: 5, b: 15 } } });
    await tap(/^Undo/, won(a), ...SUBMIT);
    expect(atDesk()).toMatchObject({ result: { points: { a: 15, b: 15 } } });

    await unfold('Add a compliment');
    await fill(`Something good about ${a}`, 'Cheered for the <b>other</b> team');
    await wait(3000);
    expect((await stored()).entries.at(-1)).toMatchObject({
      side: 'a',
      compliment: 'Cheered for the <b>other</b> team',
    });
    await fill(`Something good about ${b}`, 'Shook han');
    await reload();
    expect(field(`Something good about ${b}`).value).toBe('Shook han');
    await tap(/^Undo/);
    expect(field(`Something good about ${b}`).value).toBe('');

    await tap('Change the result', 'Change game 1', 'Not counted', ...SUBMIT);
    expect(atDesk()).toMatchObject({ result: { points: { a: 10, b: 10 } } });
    expect(field(`Something good about ${a}`).value).toMatch(/^Cheered/);

    await correct({ kind: 'played', points: { a: 30, b: 0 } });
    expect(score()).toEqual([0, 30]);
    expect(text()).toContain('What you entered on this phone');
    expect(button(/^Undo/).disabled).toBe(true);
    await correct({ kind: 'void' });
    expect(texts('pc-score-board')).toEqual([]);
  });

  it('does not take a game stopped while the clock runs for out of time, and Undo brings it back', async () => {
    const rulings = { ...DEFAULT_FORMAT.rulings, timeOut: 'split' };
    const { server, a, b, atDesk } = await firstTable({ format: { rulings } });
    await server.ok('POST', 'clock', { action: 'start' });
    await tap(won(a), `${b} took the trick`, 'Finish match');
    expect(text()).toContain('It is undecided, so nobody scores');
    await tap('Submit the result');
    expect(atDesk()).toMatchObject({ result: { points: { a: 10, b: 0 } } });
    await tap(/^Undo/);
    expect(text()).toContain('Trick 2 of 6');
    await tap('Finish match', 'Give each team 5');
    expect(score()).toEqual([15, 5]);
  });

  it('ends a race where it was won, and asks before it ends one early', async () => {
    const { a, b, atDesk } = await firstTable({ format: RACE });
    await tap(won(b), 'Finish match');
    expect(text()).toContain('Nobody has won this “First to 50” match yet');
    expect(text()).not.toMatch(/Submit the result|winner/i);
    await tap('end the match early', 'Submit the result');
    expect(atDesk()).toMatchObject({ result: { points: { a: 0, b: 10 } } });

    await tap(/^Undo/, ...times(4, won(a)), /^Tie$/, ...times(4, won(b)));
    expect(score()).toEqual([45, 55]);
    await tap('Change game 6', `${a} won`);
    expect(score()).toEqual([50, 10]);
    expect(text()).toContain('the 4 games after it do not count');
    await tap('Submit the result');
    expect(atDesk()).toMatchObject({ result: { points: { a: 50, b: 10 } }, doubts: [] });
  });

  it('advises at the buzzer, and closes nothing', async () => {
    const { server, a, b, atDesk } = await firstTable();
    await server.ok('POST', 'clock', { action: 'start' });
    await tap(/^Tie$/, won(a), won(b));
    await server.ok('POST', 'clock', { action: 'add-time', seconds: -18 * 60 });
    expect(text()).toContain('If this game is already dealt, let them finish it');
    await tap(won(a), 'Submit the result');
    expect(atDesk()).toMatchObject({ result: { points: { a: 25, b: 15 } }, progress: { late: false } });
  });

  it('ends by itself a race that the teams score, and needs both to agree', async () => {
    const { a, b, atDesk } = await firstTable({ format: RACE, scoring: false });
    await tap('Teams score it themselves', ...times(5, won(b)), `${a}: we agree`);
    expect(button('Submit the result').disabled).toBe(true);
    await tap(`${b}: we agree`, 'Submit the result');
    expect(atDesk()).toMatchObject({ result: { points: { a: 0, b: 50 } }, progress: { selfScored: true } });
    expect(all('button', /teamwork/i)).toEqual([]);

    await tap('More', 'A monitor is here now');
    await tap(`${a} teamwork 5`, `${b} teamwork 3`, `${a} sportsmanship 4`, `${b} sportsmanship 5`);
    expect(atDesk()).toMatchObject({ rated: true, progress: { selfScored: true }, doubts: [] });
  });

  it('shows no answers to teams that score themselves, even on a second phone, until a monitor comes', async () => {
    await firstTable({ scoring: false });
    await tap('Teams score it themselves');
    await expectAidsOnlyAfterBothCall();
    await tap(won('Foxes'));
    expect(all('heading', "Who's the President?")).toHaveLength(1);
    expect(aids()).toEqual([]);

    localStorage.clear();
    await reload();
    await tap('Take over', 'No, continue');
    expect(all('heading', "Who's the President?")).toHaveLength(1);
    expect(aids()).toEqual([]);
    await tap('More', 'A monitor is here now');
    expect(text()).toContain('Look up a president');
  });

  it("plays a round of the women's mix, which the desk counts", async () => {
    const { rotation } = ROTATION_PRESETS.find(({ id }) => id === 'womens-mix')!;
    const { event, a, b, atDesk } = await firstTable({ format: { rotation } });
    for (const [game, ...taps] of [
      ['Dashing Notables', `${a} called first`, `${a} right`],
      ['Play the Dates', `${b} call Flip-It`, ...times(5, `${b} took the trick`), 'Move on'],
      ['Knowing Notables', ...times(3, `${a} pass on this card`), ...times(3, `${b} pass on this card`)],
      ['Notable Connections', `${b} called first`, `${b} wrong`, `${a} right`],
      ['Icon Era Clash', `${b} call Reveal`, won(a)],
      ['Challenge', `${b} call Skip It`, won(b)],
      ['Dashing Notables', ...SUBMIT],
    ]) {
      expect(all('heading', game)).toHaveLength(1);
      await tap(...taps);
    }
    expect(atDesk()).toMatchObject({ result: { points: { a: 35, b: 25 } }, doubts: [] });
    expect(event.standings()[0]).toMatchObject({ team: a, points: 35 });
  });
});

describe('around the match', () => {
  it('keeps two tables, the second by its typed code', async () => {
    const { server, event, code, a } = await firstTable({ teams: FOUR });
    await server.ok('POST', 'announcements', { text: 'Lunch is early', audience: 'monitors' });
    await tap('Got it', won(a), 'More', 'Score another table too');
    await fill(/code/i, 'BBBB');
    await tap('Open the table');
    expect(text()).toContain("That code doesn't match any table");
    await follow('Back to table 1');
    expect(score()).toEqual([10, 0]);
    await tap('More', 'Score another table too');
    await fill(/code/i, code(2).toLowerCase());
    await tap('Open the table', 'Yes, start scoring', /^Tie$/);
    expect(score()).toEqual([5, 5]);
    expect(text()).not.toContain('Lunch is early');

    await reload();
    await follow('Table 1');
    expect(score()).toEqual([10, 0]);
    expect(savedLine()).toBe('Received at the desk');
    expect(event.floor().matches.map(({ progress }) => progress?.points)).toEqual([
      { a: 10, b: 0 },
      { a: 5, b: 5 },
    ]);
  });

  it("shows at each of its tables the other's calls and unsent scores", async () => {
    const { server, event, code, a, atDesk } = await firstTable({ teams: FOUR });
    await tap('Help', 'A rules question', 'Help', 'A rules question');
    expect(text().match(/The desk has been called/g)).toHaveLength(1);
    await open(monitorArea, `/m#${code(2)}`);
    await tap('Yes, start scoring');
    await server.ok('PATCH', `calls/${event.floor().calls[0].id}`, { state: 'seen' });
    expect(text()).toContain('Table 1: Rules question. The desk has seen your call');
    expect(savedLine()).toBe('Received at the desk');

    await follow('Table 1');
    await server.wifi('off');
    await tap(won(a), ...SUBMIT);
    await follow('Table 2');
    expect(savedLine()).toBe('Offline. Table 1: saved here, not sent yet');
    await follow('Table 1');
    await tap('More', 'Stop scoring table 1');
    expect(alerts()).toContain("The desk does not have table 1's scores yet");
    await tap('Stop anyway');
    expect(savedLine()).toBe('Offline. Table 1: saved here, not sent yet');
    await tap('More', 'Cannot reach the desk?');
    expect(text(find('table', 'Table 1, round 1'))).toContain('Final');
    await tap('Close');

    await server.wifi('on');
    expect(savedLine()).toBe('Received at the desk');
    expect(atDesk()).toMatchObject({ result: { points: { a: 10, b: 0 } } });
  });

  it('calls the desk, and hears its answers, announcements and results', async () => {
    const { server, event, b, correct } = await firstTable({ scoring: false });
    await tap('A team is missing', `Missing: ${b}`);
    expect(text()).toContain('The desk has been called');
    const [call] = event.floor().calls;
    expect(call).toMatchObject({ kind: 'missing-team', teamId: event.team(b).id });
    await server.ok('PATCH', `calls/${call.id}`, { state: 'seen' });
    expect(text()).toContain('The desk has seen your call');
    await server.ok('POST', 'announcements', { text: 'Lunch is <b>early</b>', audience: 'monitors' });
    expect(text()).toContain('Lunch is <b>early</b>');
    await tap('Cancel', 'Got it');
    expect(event.floor().calls).toEqual([]);
    expect(text()).not.toContain('Lunch is');

    await correct({ kind: 'forfeit', absent: 'b' });
    expect(text()).toContain(`a forfeit: ${b} did not come`);
  });

  it('holds the next match back for ratings that are half given', async () => {
    const { server, a, stored } = await firstTable();
    await tap(won(a), ...SUBMIT, `${a} teamwork 4`);
    await server.publish();
    expect(text(button(/^Undo/))).toContain(`${a}: teamwork 4`);
    await tap(/^Undo/);
    expect(button(`${a} teamwork 4`).getAttribute('aria-pressed')).toBe('false');
    expect(button(/^Undo/).disabled).toBe(true);
    expect(all('button', 'Change the result')).toEqual([]);
    expect(savedLine()).toBe('Received at the desk');
    expect(tally(await stored()).submitted).toBe(true);
    await tap('Go to round 2');
    expect(all('button', 'Rate the teams from round 1')).toHaveLength(1);
  });

  it('says when a bracket goes on without the table', async () => {
    const server = await FakeServer.with(Array.from({ length: 8 }, (_, index) => `Team ${index + 1}`));
    const { divisions, tables } = server.event.desk();
    await server.ok('PUT', `divisions/${divisions[0].id}/stages`, {
      stages: [{ kind: 'single-elimination' }],
    });
    await server.publish();
    await server.finishRound();
    await open(monitorArea, `/m#${tables[3].code}`);
    expect(text()).toContain('The next match will appear here');
    await server.publish();
    expect(text()).toContain('Play continues at other tables');
    expect(text()).toMatch(/the result: [13]0 for Team \d, [13]0 for Team \d\./);
  });
});

describe('mishaps', () => {
  it('says that the next match needs the Wi-Fi, when that is lost between matches', async () => {
    const { server, a } = await firstTable();
    await tap(won(a), ...SUBMIT);
    await server.wifi('off');
    await server.publish();
    expect(text()).toContain('Join the Wi-Fi for the next match');
    expect(text()).toContain('You need Wi-Fi to see the next match');

    await server.wifi('on');
    expect(all('button', 'Yes, start scoring')).toHaveLength(1);
    await tap('More', 'Cannot reach the desk?');
    expect(text()).toContain('there is nothing to take');
  });

  it('warns that storage is blocked, and goes on scoring', async () => {
    jest.spyOn(window, 'localStorage', 'get').mockImplementation(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    const { a, atDesk } = await firstTable();
    expect(text()).toContain('storage is full or blocked');
    await tap(won(a));
    expect(atDesk()).toMatchObject({ progress: { points: { a: 10, b: 0 } } });
  });
});
