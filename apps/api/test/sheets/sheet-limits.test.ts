import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';
import { firstTable } from './submitted-table';

const server = useServer();
const many = (count: number) => Array.from({ length: count }, (_, place) => place);
const statuses = (answers: { status: number }[]) => answers.map(({ status }) => status).sort();

it("takes 20 sheets for a match, and goes on taking those and the table's next match", async () => {
  const { event, phone, blank, submitted, state } = await firstTable(server);
  await phone.send(blank);
  const answers = await Promise.all(many(21).map((place) => phone.send({ ...blank, id: `extra${place}` })));
  expect(statuses(answers)).toEqual([...Array(19).fill(200), 413, 413]);
  expect((await phone.send({ ...blank, secret: 'another-phones-secret' })).body.message).toBe(
    'A match can have 20 sheets at most. Show this one at the desk as a paper form.',
  );
  expect(Object.keys((await phone.view()).lengths)).toHaveLength(20);

  await phone.send(submitted);
  expect(await state()).toBe('25–15');
  await event.finishRound();
  await event.publish();
  expect((await phone.send(tapped(await phone.newSheet(), 'a'))).status).toBe(200);
});

it('takes 50 sheets from a table for matches that the desk does not have, and then its real match', async () => {
  const { event, phone, blank, submitted, state } = await firstTable(server);
  const stray = (place: number) => ({ ...blank, id: `stray${place}`, matchId: `gone${place}` });
  expect(statuses(await Promise.all(many(51).map((place) => phone.send(stray(place)))))).toEqual([
    ...Array(50).fill(200),
    413,
  ]);
  expect((await phone.send(stray(99))).body.message).toMatch(/50 sheets at most/);
  expect((await (await event.phone(2)).send(stray(99))).status).toBe(200);
  await phone.send(submitted);
  expect(await state()).toBe('25–15');
});

it('takes 2 MB of very long sheets from a table, new or growing, and then any of ordinary size', async () => {
  const { phone, blank, submitted, state } = await firstTable(server);
  const move = { type: 'guess', text: 'x'.repeat(200) };
  const entries = many(2000).map((at) => ({ id: `e${at}`, at, type: 'move', move }));
  const long = (id: string) => ({ ...blank, id, matchId: 'gone', entries });
  await phone.send({ ...long('growing'), entries: [] });
  const answers = await Promise.all(many(4).map((place) => phone.send(long(`long${place}`))));
  expect(statuses(answers)).toEqual([200, 200, 200, 413]);
  expect((await phone.send(long('growing'))).body.message).toMatch(/2 MB in all/);
  expect((await phone.view()).lengths['growing']).toBe(0);
  await phone.send(submitted);
  expect(await state()).toBe('25–15');
});
