import { takeSheets } from '../../commands/sheets/take-sheets';
import { refusalOf } from '../../testing/refused';
import { firstTable } from '../../testing/submitted-table';

const many = (count: number) => Array.from({ length: count }, (_, place) => place);

/** Sends the sheets in one batch, and says of each that it was taken or why it was not. */
async function together(event, { tableId }, sheets) {
  const outcomes = await event.write((transaction) =>
    takeSheets(
      transaction,
      sheets.map((sheet) => ({ tableId, sheet })),
    ),
  );
  return [...outcomes.values()].map(({ reason }) => reason?.code ?? 'taken');
}

it("takes 20 sheets for a match, and goes on taking those and the table's next match", async () => {
  const { event, phone, blank, submitted, state } = await firstTable();
  await phone.send(blank);
  const extras = many(21).map((place) => ({ ...blank, id: `extra${place}` }));
  expect(await together(event, phone, extras)).toEqual([
    ...Array(19).fill('taken'),
    'too-large',
    'too-large',
  ]);
  expect((await refusalOf(phone.send({ ...blank, secret: 'another-phones-secret' }))).message).toBe(
    'A match can have 20 scoresheets at most. Show this one at the desk as a paper form.',
  );
  expect(Object.keys(phone.view().lengths)).toHaveLength(20);

  await phone.send(submitted);
  expect(state()).toBe('25–15');
  await event.finishRound();
  await event.publish();
  await phone.send(event.tapped(phone.newSheet(), 'a'));
});

it('takes 50 sheets from a table for matches that the desk does not have, and then its real match', async () => {
  const { event, phone, blank, submitted, state } = await firstTable();
  const stray = (place: number) => ({ ...blank, id: `stray${place}`, matchId: `gone${place}` });
  expect(await together(event, phone, many(51).map(stray))).toEqual([
    ...Array(50).fill('taken'),
    'too-large',
  ]);
  expect((await refusalOf(phone.send(stray(99)))).message).toMatch(/50 scoresheets at most/);
  await event.phone(2).send(stray(99));
  await phone.send(submitted);
  expect(state()).toBe('25–15');
});

it('takes 2 MB of very long sheets from a table, new or growing, and then any of ordinary size', async () => {
  const { event, phone, blank, submitted, state } = await firstTable();
  const move = { type: 'guess', text: 'x'.repeat(200) };
  const entries = many(2000).map((at) => ({ id: `e${at}`, at, type: 'move', move }));
  const long = (id: string) => ({ ...blank, id, matchId: 'gone', entries });
  await phone.send({ ...long('growing'), entries: [] });
  const longOnes = many(4).map((place) => long(`long${place}`));
  expect(await together(event, phone, longOnes)).toEqual(['taken', 'taken', 'taken', 'too-large']);
  expect((await refusalOf(phone.send(long('growing')))).message).toMatch(/2 MB in all/);
  expect(phone.view().lengths['growing']).toBe(0);
  await phone.send(submitted);
  expect(state()).toBe('25–15');
});
