import { takeOver, withSecret, type Rating, type Sheet } from '@plunge/scoresheet';
import { changeStage } from '../commands/play/stages';
import { MemoryEvent } from './memory-event';

export const rate = (side: 'a' | 'b', rating: Rating) => ({ kind: 'rate', side, rating }) as const;

/** Table 1 of a published round, and a sheet for it that ends 25–15 and has not been sent. */
export async function firstTable(plannedRounds = 2) {
  const event = await MemoryEvent.create(['Ants', 'Bees', 'Cranes', 'Doves']);
  const stageId = event.desk().divisions[0].stages[0].id;
  await event.run(changeStage, stageId, { plannedRounds });
  const [roundId] = await event.publish();
  const phone = event.phone();
  const blank = phone.newSheet();
  const { matchId } = blank;
  const tapped = event.tapped.bind(event);
  const match = () =>
    event.view('desk/{eventId}/rounds/{roundId}', { roundId }).matches.find(({ id }) => id === matchId)!;
  const listed = () => phone.view().matches.find(({ id }) => id === matchId)!;
  return {
    event,
    roundId,
    phone,
    matchId,
    blank,
    tapped,
    /** Turns a submitted 25–15 into 15–25. */
    flipped: (sheet: Sheet) => tapped(sheet, { kind: 'amend', game: 0, outcome: 'b' }, 'submit'),
    submitted: tapped(blank, 'a', 'b', 'tie', 'a', 'submit'),
    match,
    listed,
    /** The result, then the kind of each doubt. */
    state() {
      const { result, doubts } = match();
      const score = result?.kind === 'played' ? `${result.points.a}–${result.points.b}` : 'open';
      return [score, ...doubts.map(({ kind }) => kind)].join(' ');
    },
    /** What a new phone makes of the table's snapshot. */
    takenOver: () => withSecret(takeOver(listed().sheet!, event.sources.newId()), event.sources.newId()),
    mends: async () => (await event.history()).filter(({ by }) => by.startsWith('Table')),
  };
}
