import { NEITHER_CAME } from '@plunge/contracts';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { MemoryEvent } from '../../testing/memory-event';
import { renameAward } from '../awards/awards';
import { enterResult } from '../results/corrections';
import { changeDivision } from '../teams/divisions';

const { es } = TRANSLATORS;
const latest = async (event: MemoryEvent) => (await event.history({ limit: 1 }))[0];

it('keeps a line as short after many undos and redos as after one', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  await event.changeTeam('Ants', { name: 'Otters' });
  const lines = [];
  for (let times = 0; times < 12; times++) {
    await event.undo();
    const { summary, summaryMessage, isUndo } = await latest(event);
    lines.push({ summary, summaryMessage, isUndo });
  }
  expect(lines.slice(0, 2).map((line) => [line.summary, es.field(line, 'summary'), line.isUndo])).toEqual([
    ['Undid: Renamed Ants to Otters.', 'Se deshizo: Se cambió el nombre de Ants a Otters.', true],
    ['Redid: Renamed Ants to Otters.', 'Se rehízo: Se cambió el nombre de Ants a Otters.', undefined],
  ]);
  expect(lines.slice(-2)).toEqual(lines.slice(0, 2));
});

it.each([
  [0, undefined, 'Se deshizo: Renamed Ants to Otters.', 'Ants'],
  [1, true, 'Se rehízo: Renamed Ants to Otters.', 'Otters'],
  [2, undefined, 'Se deshizo: Renamed Ants to Otters.', 'Ants'],
])('undoes a line that was stored with no key, after %i undos', async (undos, isUndo, line, name) => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  await event.changeTeam('Ants', { name: 'Otters' });
  for (let times = 0; times < undos; times++) await event.undo();
  const { id } = await latest(event);
  await event.write((transaction) => transaction.update('actions', id, { summaryMessage: null }));
  expect((await latest(event)).isUndo).toBe(isUndo);
  await event.undo();
  expect([es.field(await latest(event), 'summary'), event.desk().teams[0].name]).toEqual([line, name]);
});

it('translates a default title until one is typed, and again once that is undone', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  const { id } = event.facts.awards.where('place', 1)[0];
  const title = () => es.field(event.facts.awards.get(id), 'title');
  expect(title()).toBe('Primer lugar');
  await event.run(renameAward, id, { title: 'Champions' });
  expect([title(), es.field(await latest(event), 'summary')]).toEqual([
    'Champions',
    'Se cambió el nombre del premio Primer lugar a Champions.',
  ]);
  await event.undo();
  expect(title()).toBe('Primer lugar');
  await event.undo();
  expect(title()).toBe('Champions');
});

it('translates the default division until it is renamed', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  const [{ id }] = event.desk().divisions;
  const name = () => es.field(event.desk().divisions[0], 'name');
  await event.run(changeDivision, id, { name: 'Open', ownClock: true });
  expect(name()).toBe('Abierta');
  await event.run(changeDivision, id, { name: 'Fifth grade' });
  expect(name()).toBe('Fifth grade');
  await event.undo();
  expect(name()).toBe('Abierta');
});

it('says in Spanish what stands in the way of an undo, and what a table is in review for', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  await event.publish();
  const phone = event.phone();
  const sheet = event.tapped(phone.newSheet(), 'a', 'submit');
  const ending = { kind: 'played', points: { a: 30, b: 10 } } as const;
  await event.correct(enterResult(sheet.matchId, { revision: 0, ending }));
  expect(es.field((await event.history())[1], 'obstacle')).toMatch(
    /^No se puede deshacer\. Hay pasos posteriores .* “Se ingresó el marcador de \w+ contra \w+ en la ronda 1: 30–10\.”$/,
  );
  await phone.send(sheet);
  expect(es.field(event.floor().matches[0].doubts[0], 'message')).toBe(
    'La mesa envió 10–0, que no es lo que ingresó la mesa de control.',
  );
});

it('stores the reason that the desk makes up with its key', async () => {
  const event = await MemoryEvent.create(['Ants', 'Bees']);
  await event.publish();
  const ending = { kind: 'forfeit', absent: 'both' } as const;
  await event.correct(
    enterResult(event.floor().matches[0].id, { revision: 0, ending, reason: NEITHER_CAME }),
  );
  expect(es.field(await latest(event), 'summary')).toContain('Motivo: El otro equipo tampoco está.');
});
