// The tournament round on /play.
import { PlayPage } from '../src/app/play/play-page';
import { check, field, fill, open, reload, tap, text, texts, unfold, wait } from './support/page';
import { score, won } from './support/scoring';

const game = () => texts('.game-name').join();
const clock = () => texts('pc-clock-face .digits').join();

async function pass(minutes: number) {
  jest.setSystemTime(Date.now() + minutes * 60_000);
  await wait();
}

/** The Foxes win the toss. */
async function start(ruling?: RegExp) {
  jest.spyOn(Math, 'random').mockReturnValue(0.9);
  await open({ page: PlayPage }, '/play#round');
  expect(field('Tournament round').checked).toBe(true);
  await fill('One team', 'Owls');
  await fill('The other team', 'Foxes');
  if (ruling) {
    await unfold('House rules');
    await check(ruling);
  }
  await tap('Start the match');
}

it('goes round the four games past 50 points, and ends with the game under way at 0:00', async () => {
  await start();
  expect(text()).toContain('The coin toss goes to Foxes');
  await tap('Start the clock', 'Tie');
  expect([game(), text()]).toEqual([
    expect.stringContaining('Play the Dates'),
    expect.stringMatching(/Foxes to lead/),
  ]);
  await tap(won('Owls'), won('Owls'), won('Owls'));
  expect([game(), text()]).toEqual([
    expect.stringContaining('Dashing'),
    expect.stringContaining('Shuffle the cards'),
  ]);
  await tap(won('Owls'), won('Owls'));
  await pass(18);
  expect(text()).toContain('let them finish it');
  await tap(won('Foxes'));
  expect([text(), score()]).toEqual([expect.stringContaining('Well played, Owls!'), [55, 15]]);
  await tap(/^Undo/);
  expect(text()).toContain('Time is up');
});

it('starts a forgotten clock at the first tap, pauses it, and keeps it through a reload', async () => {
  await start();
  await pass(5);
  expect(clock()).toBe('18:00');
  await tap(won('Owls'));
  await pass(2);
  await tap('Pause the clock');
  await pass(30);
  await reload();
  expect([clock(), score()]).toEqual(['15:59', [10, 0]]);
  await tap('Resume the clock');
  await pass(1);
  expect(clock()).toMatch(/^14:5[89]$/);
  await tap('End the round');
  expect(text()).toContain('Well played, Owls!');
  await tap('Play again');
  await check('Short game');
  await tap('Start the match');
  expect(text()).toContain('First to 50');
});

it('stops an undecided game by the chosen house rule', async () => {
  await start(/^Split the points/);
  await tap('Start the clock', 'Owls called first');
  await pass(18);
  await tap('Stop the game');
  expect([text(), score()]).toEqual([expect.stringContaining("It's a tie!"), [5, 5]]);
});
