import { Batcher } from './batcher';

it('shares one piece of work among those who wait together, and gives a latecomer the next, even after a failure', async () => {
  let late;
  const gathering = new Batcher(async (key, close) => {
    const items = close();
    late ??= gathering.join(key, 'late');
    if (items.includes('bad')) throw new Error('Failed.');
    return `${key}: ${items}`;
  });
  const early = [
    gathering.join('a', 'bad'),
    gathering.join('a', 'good'),
    gathering.join('b', 1),
    gathering.join('b', 2),
  ];
  const outcomes = (await Promise.allSettled(early)).map(({ value, reason }) => value ?? reason.message);
  expect([...outcomes, await late]).toEqual(['Failed.', 'Failed.', 'b: 1,2', 'b: 1,2', 'a: late']);
});
