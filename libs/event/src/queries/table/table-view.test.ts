import { callWave } from '../../commands/play/seating';
import { replaceTableCode } from '../../commands/play/tables';
import { setTableLimit } from '../../commands/play/tables-in-use';
import { settleReview } from '../../commands/results/rulings';
import { callForHelp, takeCallBack } from '../../commands/show/calls';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { teamsNamed } from '../../testing/seated';
import { firstTable } from '../../testing/submitted-table';

it('has a match from the call of its wave until it is finished and another is called', async () => {
  const event = await MemoryEvent.create(teamsNamed(4));
  await event.run(setTableLimit, { limit: 1 });
  const roundIds = await event.publish();
  const phone = event.phone();
  const waves = () => phone.view().matches.map(({ wave }) => wave);
  const sheet = event.tapped(phone.newSheet(), 'a', 'submit');
  expect(waves()).toEqual([1]);
  await event.run(callWave, { roundIds, wave: 2 });
  expect(waves()).toEqual([1, 2]);
  await phone.send(sheet);
  expect(waves()).toEqual([2]);
});

it("has its own sheets and open calls, and no sheet's secret", async () => {
  const { event, phone, submitted, matchId, listed } = await firstTable();
  const [own, other] = event.facts.tables.all;
  await phone.send(submitted);
  await event.correct(settleReview(matchId, { sheetId: submitted.id }));
  await event.run(callForHelp, own, 'call', { kind: 'need-adult' });
  await event.run(takeCallBack, other, 'call');
  expect(phone.view().calls).toMatchObject([{ id: 'call' }]);
  expect(listed().ruledOn).toEqual([submitted.id]);
  expect([event.phone(2).view().calls, event.phone(2).view().lengths]).toEqual([[], {}]);
  expect(JSON.stringify([phone.view(), event.facts])).not.toContain(submitted.secret);
  await event.run(takeCallBack, own, 'call');
  expect(phone.view().calls).toEqual([]);
});

it('is closed to a code that has been replaced, which no undo brings back', async () => {
  const { event, phone } = await firstTable();
  await event.run(replaceTableCode, phone.tableId);
  await expectRefusal(phone.view, 'wrong-code');
  await expectRefusal(event.undo(), 'conflict', /old code would work again/);
});
