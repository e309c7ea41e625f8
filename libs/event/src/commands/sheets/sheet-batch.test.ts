import { withSecret } from '@plunge/scoresheet';
import { MemoryEvent } from '../../testing/memory-event';
import { callWave } from '../play/seating';
import { setTableLimit } from '../play/tables-in-use';
import { takeSheets } from './take-sheets';

const TEAMS = ['Ants', 'Bees', 'Cranes', 'Doves', 'Eels', 'Foxes'];

async function takeTogether(event, ...sent) {
  const waiting = sent.map(([{ tableId }, sheet]) => ({ tableId, sheet }));
  const answers = await event.write((transaction) => takeSheets(transaction, waiting));
  return [...answers.values()].map(({ value, reason }) => value?.length ?? reason.problem.code);
}

async function submit(event, phone) {
  const sheet = event.tapped(phone.newSheet(), 'a', 'submit');
  await phone.send(sheet);
  return sheet;
}

it('stores the longest copy of a new sheet that comes three times in one write', async () => {
  const event = await MemoryEvent.create(TEAMS);
  await event.publish();
  const phone = event.phone();
  const begun = event.tapped(phone.newSheet(), 'a');
  const whole = event.tapped(begun, 'b', 'submit');
  expect(await takeTogether(event, [phone, begun], [phone, whole], [phone, begun])).toEqual([2, 5, 5]);
  expect(phone.view()).toMatchObject({
    lengths: { [whole.id]: 5 },
    matches: [{ result: { points: { a: 10, b: 10 } } }],
  });
});

it('changes no row for a refused sheet, and stores the others in its write', async () => {
  const event = await MemoryEvent.create(TEAMS);
  await event.publish();
  const [first, second] = [event.phone(1), event.phone(2)];
  const submitted = await submit(event, first);
  await event.write((transaction) => transaction.update('matches', submitted.matchId, { submission: null }));
  const rows = () => [event.facts.matches.get(submitted.matchId), event.facts.sheets.get(submitted.id)];
  const before = rows();

  const own = event.tapped(second.newSheet(), 'b');
  const answers = await takeTogether(event, [second, event.tapped(submitted, 'undo')], [second, own]);
  expect(answers).toEqual(['forbidden', 2]);
  expect(rows()).toEqual(before);
  expect(second.view().lengths).toEqual({ [own.id]: 2 });
});

it('holds every later change to a result that was stored without its submission', async () => {
  const event = await MemoryEvent.create(TEAMS);
  await event.publish();
  const phone = event.phone();
  const submitted = withSecret(event.tapped(phone.newSheet(), 'a', 'submit'), undefined);
  await phone.send(submitted);
  await event.write((transaction) => transaction.update('matches', submitted.matchId, { submission: null }));

  const withdrawn = event.tapped(submitted, 'undo');
  await phone.send(withdrawn);
  await phone.send(event.tapped(withdrawn, 'b', 'b', 'submit'));
  expect(event.facts.matches.get(submitted.matchId)).toMatchObject({
    result: { points: { a: 10, b: 0 } },
    submission: { sheetId: submitted.id, length: 3 },
    doubts: [{ kind: 'changed' }],
  });
});

it('gives one line in the history to a result that is taken back and submitted again in one write', async () => {
  const event = await MemoryEvent.create(TEAMS);
  await event.publish();
  const phone = event.phone();
  const withdrawn = event.tapped(await submit(event, phone), 'undo');
  await takeTogether(event, [phone, withdrawn], [phone, event.tapped(withdrawn, 'b', 'submit')]);
  expect((await event.history()).filter(({ by }) => by === 'Table 1')).toMatchObject([
    { summary: expect.stringContaining('from 10–0 to 10–10') },
  ]);
});

it("reopens only one of a table's two matches when both are taken back in one write", async () => {
  const event = await MemoryEvent.create(TEAMS);
  await event.act((transaction) => setTableLimit(transaction, { limit: 1 }));
  const roundIds = await event.publish();
  const phone = event.phone();
  const atWave = (wave) => event.facts.matches.where('wave', wave)[0];
  const sheets = [];
  for (const wave of [1, 2]) {
    if (wave > 1) await event.act((transaction) => callWave(transaction, { roundIds, wave }));
    const listed = phone.view().matches.find(({ id }) => id === atWave(wave).id);
    const sheet = event.tapped(
      { ...phone.newSheet(), matchId: listed.id, teams: listed.teams },
      'a',
      'submit',
    );
    await phone.send(sheet);
    sheets.push(sheet);
  }

  await takeTogether(event, ...sheets.map((sheet) => [phone, event.tapped(sheet, 'undo')]));
  expect([atWave(1).result, atWave(2).result?.points]).toEqual([null, { a: 10, b: 0 }]);
});
