import { Outbox, type Answer } from './outbox';
import type { Sheet } from './sheet';
import { blankSheet, tapped } from './testing/sheets';

const settle = () => new Promise((resolve) => setTimeout(resolve));

function setUp() {
  const open: { sheet: Sheet; resolve: (answer: Answer) => void; reject: () => void }[] = [];
  const retries: (() => void)[] = [];
  const outbox = new Outbox({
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
    outbox,
    answer,
    retries,
    onTheWay: () => open.map(({ sheet }) => `${sheet.id} ${sheet.entries.length}`),
  };
}

const one = tapped(blankSheet(), 'a');
const another = blankSheet({ id: 'second' });

it('sends one request at a time, and then only the latest version', async () => {
  const { outbox, answer, onTheWay } = setUp();
  [one, tapped(one, 'a'), tapped(one, 'a', 'b')].forEach((sheet) => outbox.add(sheet));
  expect(onTheWay()).toEqual(['first 2']);
  await answer();
  expect([onTheWay(), outbox.delivery('first').state]).toEqual([['first 6'], 'waiting']);
  await answer();
  expect([onTheWay(), outbox.delivery('first').state]).toEqual([[], 'received']);
});

it('sends a finished sheet again when the desk reports less of it, or none', async () => {
  const { outbox, answer, onTheWay } = setUp();
  outbox.add(one);
  await answer();
  outbox.report({ first: 2 });
  expect(onTheWay()).toEqual([]);
  for (const lengths of [{ first: 1 }, {}]) {
    outbox.report(lengths as Record<string, number>);
    expect(onTheWay()).toEqual(['first 2']);
    await answer();
  }
});

it('does not let an answer from before a restore hide the gap', async () => {
  const { outbox, answer, onTheWay } = setUp();
  outbox.add(one);
  outbox.report({ first: 0 });
  await answer();
  expect(onTheWay()).toEqual(['first 2']);
});

it('sends a sheet of which the desk holds a longer copy, since the two may have forked', () => {
  const { outbox, onTheWay } = setUp();
  outbox.report({ first: 9 });
  outbox.add(one);
  expect(onTheWay()).toEqual(['first 2']);
});

it('follows a forked sheet under the id that the desk gave it', async () => {
  const { outbox, answer, onTheWay } = setUp();
  outbox.add(one);
  await answer({ kind: 'stored', length: 2, storedAs: 'fork' });
  outbox.report({ first: 1, fork: 2 });
  expect(onTheWay()).toEqual([]);
  outbox.report({ first: 9 });
  expect(onTheWay()).toEqual(['first 2']);
});

it('keeps the cause of a refusal, goes on with the others, and offers the sheet again when asked', async () => {
  const { outbox, answer, onTheWay } = setUp();
  outbox.add(one);
  outbox.add(another);
  await answer({ kind: 'refused', message: 'Too long.' });
  expect([outbox.delivery('first'), onTheWay()]).toEqual([
    { state: 'refused', message: 'Too long.' },
    ['second 0'],
  ]);
  await answer();
  outbox.retryRefused();
  expect(onTheWay()).toEqual(['first 2']);
});

it.each<Answer | 'lost'>(['lost', { kind: 'stored', length: 1 }])(
  'pauses after %j, then tries the others first',
  async (failure) => {
    const { outbox, answer, onTheWay, retries } = setUp();
    outbox.add(one);
    outbox.add(another);
    await answer(failure);
    expect(onTheWay()).toEqual([]);
    retries.pop()!();
    expect(onTheWay()).toEqual(['second 0']);
    await answer();
    expect(onTheWay()).toEqual(['first 2']);
  },
);
