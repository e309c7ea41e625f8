import { randomUUID } from 'node:crypto';
import { takeOver, withSecret, type Rating, type Sheet } from '@plunge/scoresheet';
import { tapped } from '../support/test-event';
import type { TestServer } from '../support/test-server';

export const rate = (side: 'a' | 'b', rating: Rating) => ({ kind: 'rate', side, rating }) as const;

/** Turns a submitted 25–15 into 15–25. */
export const flipped = (sheet: Sheet) => tapped(sheet, { kind: 'amend', game: 0, outcome: 'b' }, 'submit');

/** Table 1 of a published round, and a sheet for it that ends 25–15 and has not been sent. */
export async function firstTable(server: TestServer, plannedRounds = 2) {
  const event = await server.event(['Ants', 'Bees', 'Cranes', 'Doves']);
  const stageId = (await event.desk()).divisions[0].stages[0].id;
  await event.ok('PATCH', `stages/${stageId}`, { plannedRounds });
  const [roundId] = await event.publish();
  const phone = await event.phone();
  const blank = await phone.newSheet();
  const path = `matches/${blank.matchId}`;
  const match = async () =>
    (
      await event.organizer.snapshot('desk/{eventId}/rounds/{roundId}', { eventId: event.id, roundId })
    ).matches.find(({ id }) => id === blank.matchId)!;
  const listed = async () => (await phone.view()).matches.find(({ id }) => id === blank.matchId)!;
  const history = async () => (await event.ok('GET', 'history')).actions;
  return {
    event,
    stageId,
    roundId,
    phone,
    path,
    blank,
    submitted: tapped(blank, 'a', 'b', 'tie', 'a', 'submit'),
    match,
    listed,
    /** The result, then the kind of each doubt. */
    async state() {
      const { result, doubts } = await match();
      const score = result?.kind === 'played' ? `${result.points.a}–${result.points.b}` : 'open';
      return [score, ...doubts.map(({ kind }) => kind)].join(' ');
    },
    /** What a new phone makes of the table's snapshot. */
    takenOver: async () => withSecret(takeOver((await listed()).sheet!, randomUUID()), randomUUID()),
    mends: async () => (await history()).filter(({ by }) => by.startsWith('Table')),
    undoLast: async () => event.ok('POST', `history/${(await history())[0].id}/undo`),
  };
}
