import { PRESIDENTS } from '@plunge/rules';
import { seededRandom } from '@plunge/tournament';
import { fireEvent } from '@testing-library/dom';
import { PracticePage } from '../src/app/practice/practice-page';
import {
  alerts,
  all,
  button,
  click,
  fill,
  open,
  pressEnter,
  reload,
  tap,
  text,
  texts,
  wait,
} from './support/page';

const cards = () => [...document.querySelectorAll<HTMLElement>('.cards button')];
const numberOf = (card: HTMLElement) => PRESIDENTS.find(({ name }) => text(card).endsWith(name))!.numbers[0];
const sorted = () => cards().sort((x, y) => numberOf(x) - numberOf(y));
const show = (game = '') => open({ page: PracticePage }, `/practice${game}`);
const stars = () => document.querySelectorAll('pc-president-wall .star.won').length;

async function lay(order: HTMLElement[], call: string) {
  for (const card of order) await click(card);
  await tap(call);
}

beforeEach(() => {
  jest.spyOn(Math, 'random').mockImplementation(seededRandom('practice'));
  jest.spyOn(performance, 'now').mockImplementation(Date.now);
});

it('times a hand, keeps the best time and the stars on the device, and clears them', async () => {
  await show('#sort');
  await tap('Ready, set, start!');
  await wait(5000);
  await lay(sorted(), 'HistoryPlunge!');
  expect(text()).toContain('You did it in 7.5 seconds!');
  await tap('Play again');
  await lay(sorted(), 'HistoryPlunge!');
  expect(text()).toContain('new record');
  await tap('Play again');
  for (const card of cards()) card.click();
  await wait(10);
  await tap('HistoryPlunge!');
  expect(text()).toContain('Not quite');

  await show();
  expect(text()).toContain('Best time: 2.5 seconds');
  expect(text()).toContain('missed last time');
  const won = stars();
  expect(won).toBeGreaterThan(3);
  await tap('Clear my progress', 'Keep my stars');
  expect(stars()).toBe(won);
  await tap('Clear my progress', 'Clear my progress');
  await reload();
  expect([stars(), text().includes('Best time')]).toEqual([0, false]);
});

it('sorts by the number keys, takes a card back, and calls only a whole hand', async () => {
  await show('#sort');
  await tap('Ready, set, start!');
  const press = async (...keys: string[]) => {
    for (const key of keys) fireEvent.keyDown(document.activeElement!, { key });
    await wait();
  };
  const [first, second, ...rest] = sorted().map((card) => `${cards().indexOf(card) + 1}`);
  await press(second, second, first, rest[0], 'Backspace', second, '9');
  await tap('HistoryPlunge!');
  expect(texts('.filled')).toHaveLength(2);
  sorted()[0].focus();
  await press(...rest);
  expect(document.activeElement).toBe(button('HistoryPlunge!'));
  await tap('HistoryPlunge!');
  expect(text()).toContain('You did it');
});

it("checks a relay only at the last call, and shows the player's mistake", async () => {
  await show('#relay');
  await tap('Ready, set, start!');
  await lay(sorted(), 'Go!');
  const [first, second, ...rest] = sorted();
  const [earlier, later] = [first, second].map((card) => text(card).replace(/^\d ?/, ''));
  await lay([second, first, ...rest], 'Go!');
  expect(text()).toContain('Player 3, your turn!');
  await lay(sorted(), 'HistoryPlunge!');
  expect(texts('pc-hand-review .badge')).toEqual(['In order', 'Out of order', 'In order']);
  expect(text()).toContain(`${earlier} came before ${later}.`);
});

it('gives a clue after each wrong guess, and takes a typed name', async () => {
  // Equal lots leave the presidents and the clues in their own order.
  jest.spyOn(Math, 'random').mockReturnValue(0.5);
  await show('#who');
  expect(texts('dd')).toEqual(['George']);
  await fill('type his name', 'lincoln');
  await pressEnter();
  expect(text()).toContain("It isn't Abraham Lincoln.");
  expect(texts('dd')).toEqual(['George', 'Martha']);
  await fill('type his name', 'abraham');
  expect(text()).toContain('No president left');
  await tap('Another clue', 'Show me who');
  expect(text()).toContain('It was George Washington.');

  await tap('Next president');
  await fill('type his name', 'john');
  await pressEnter();
  expect(all('heading', 'Clue 1 of 3')).toHaveLength(1);
  await tap('Kennedy');
  expect(text()).toContain('The card was John Adams, but John F. Kennedy fits too.');
  await tap('Next president');
  expect(texts('dd')).toEqual(['George']);
});

it('goes on, with a plain warning, when it cannot save', async () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await show('#sort');
  await tap('Ready, set, start!');
  await lay(sorted(), 'HistoryPlunge!');
  expect(alerts()).toContain("can't save");
  expect(text()).toContain('You did it');
});
