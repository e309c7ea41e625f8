import { Courier, type Answer } from './courier';
import type { Sheet } from './sheet';
import { blankSheet, tapped } from './testing/sheets';

const settle = () => new Promise((resolve) => setTimeout(resolve));

function setUp() {
  const open: { sheet: Sheet; resolve: (answer: Answer) => void; reject: () => void }[] = [];
  const retries: (() => void)[] = [];
  const courier = new Courier({
    send: (sheet) => new Promise((resolve, reject) => open.push({ sheet, resolve, reject })),
    later: (retry) => retries.push(retry),
  });
  const answer = async (given?: Answer | 'lost') => {
    const { sheet, resolve, reject } = open.shift()!;
    if (given === 'lost') reject();
    else resolve(given ?? { kind: 'stored', length: sheet.entries.length });
    await settle();
  };
  return {
    courier,
    answer,
    retries,
    onTheWay: () => open.map(({ sheet }) => `${sheet.id} ${sheet.entries.length}`),
  };
}

const one = tapped(blankSheet(), 'a');
const another = blankSheet({ id: 'second' });

it('sends one request at a time, and then only the latest version', async () => {
  const { courier, answer, onTheWay } = setUp();
  [one, tapped(one, 'a'), tapped(one, 'a', 'b')].forEach((sheet) => courier.carry(sheet));
  expect(onTheWay()).toEqual(['first 2']);
  await answer();
  expect([onTheWay(), courier.delivery('first').state]).toEqual([['first 6'], 'waiting']);
  await answer();
  expect([onTheWay(), courier.delivery('first').state]).toEqual([[], 'received']);
});

it('sends a finished sheet again when the desk reports less of it, or none', async () => {
  const { courier, answer, onTheWay } = setUp();
  courier.carry(one);
  await answer();
  courier.report({ first: 2 });
  expect(onTheWay()).toEqual([]);
  for (const lengths of [{ first: 1 }, {}]) {
    courier.report(lengths as Record<string, number>);
    expect(onTheWay()).toEqual(['first 2']);
    await answer();
  }
});

it('does not let an answer from before a restore hide the gap', async () => {
  const { courier, answer, onTheWay } = setUp();
  courier.carry(one);
  courier.report({ first: 0 });
  await answer();
  expect(onTheWay()).toEqual(['first 2']);
});

it('sends a sheet of which the desk holds a longer copy, since the two may have forked', () => {
  const { courier, onTheWay } = setUp();
  courier.report({ first: 9 });
  courier.carry(one);
  expect(onTheWay()).toEqual(['first 2']);
});

it('follows a forked sheet under the id that the desk gave it', async () => {
  const { courier, answer, onTheWay } = setUp();
  courier.carry(one);
  await answer({ kind: 'stored', length: 2, storedAs: 'fork' });
  courier.report({ first: 1, fork: 2 });
  expect(onTheWay()).toEqual([]);
  courier.report({ first: 9 });
  expect(onTheWay()).toEqual(['first 2']);
});

it('keeps the cause of a refusal, goes on with the others, and offers the sheet again when asked', async () => {
  const { courier, answer, onTheWay } = setUp();
  courier.carry(one);
  courier.carry(another);
  await answer({ kind: 'refused', message: 'Too long.' });
  expect([courier.delivery('first'), onTheWay()]).toEqual([
    { state: 'refused', message: 'Too long.' },
    ['second 0'],
  ]);
  await answer();
  courier.offerAgain();
  expect(onTheWay()).toEqual(['first 2']);
});

it.each<Answer | 'lost'>(['lost', { kind: 'stored', length: 1 }])(
  'pauses after %j, then tries the others first',
  async (failure) => {
    const { courier, answer, onTheWay, retries } = setUp();
    courier.carry(one);
    courier.carry(another);
    await answer(failure);
    expect(onTheWay()).toEqual([]);
    retries.pop()!();
    expect(onTheWay()).toEqual(['second 0']);
    await answer();
    expect(onTheWay()).toEqual(['first 2']);
  },
);
