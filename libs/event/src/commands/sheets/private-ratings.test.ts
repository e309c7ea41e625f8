import { blanked, takeOver } from '@plunge/scoresheet';
import { matchSheets } from '../../queries/results/match-sheets';
import { firstTable, rate } from '../../testing/submitted-table';
import { settleReview } from '../results/rulings';

const A = { teamwork: 5, sportsmanship: 4, nominatedForTeamwork: true, compliment: 'Ava was kind' };
const B = { teamwork: 2, sportsmanship: 1 };

async function ratedTable() {
  const table = await firstTable();
  const { event, roundId, blank } = table;
  const ratings = () =>
    event
      .view('desk/{eventId}/rounds/{roundId}/ratings', { roundId })
      .matches.find(({ id }) => id === blank.matchId)?.phone;
  return { ...table, rated: event.tapped(table.submitted, rate('a', A), rate('b', B)), ratings };
}

it('sends a table each rating in its place, and none of its values', async () => {
  const { phone, rated, listed } = await ratedTable();
  await phone.send(rated);
  expect(JSON.stringify(listed().sheet)).not.toMatch(/teamwork|sportsmanship|nominated|compliment|Ava/i);
  expect(listed().sheet?.entries.map(({ id }) => id)).toEqual(rated.entries.map(({ id }) => id));
});

it('keeps the ratings through a takeover that the organizer counts, under any that it adds', async () => {
  const { event, phone, matchId, rated, ratings, takenOver, tapped } = await ratedTable();
  await phone.send(rated);
  const taken = tapped(takenOver(), rate('b', { teamwork: 3, nominatedForTeamwork: true }));
  await phone.send(taken);
  expect(ratings()).toEqual({ a: A, b: { ...B, nominatedForTeamwork: true } });
  await event.correct(settleReview(matchId, { sheetId: taken.id }));
  expect(ratings()).toEqual({ a: A, b: { ...B, teamwork: 3, nominatedForTeamwork: true } });
});

it('keeps a full copy over a blanked one, whichever arrives first', async () => {
  for (const order of ['full first', 'blanked first']) {
    const { event, phone, matchId, rated, ratings } = await ratedTable();
    const copies = [rated, blanked(rated)];
    for (const copy of order === 'full first' ? copies : copies.reverse()) await phone.send(copy);
    expect(ratings()).toEqual({ a: A, b: B });
    expect(matchSheets(event.facts, matchId).sheets[0].entries).toEqual(rated.entries);
  }
});

it('fills the gaps in the counted sheet from a phone that rated offline', async () => {
  const { phone, blank, rated, ratings, state, takenOver, listed, tapped } = await ratedTable();
  await phone.send(blank);
  const taken = tapped(takenOver(), 'a', 'b', 'tie', 'a', 'submit', rate('b', { teamwork: 3 }));
  await phone.send(taken);
  await phone.send(rated);
  expect([state(), listed().sheet?.id]).toEqual(['25–15', taken.id]);
  expect(ratings()).toEqual({ a: A, b: { ...B, teamwork: 3 } });
});

it('does not bring back a compliment that its own phone deleted after taking the table back', async () => {
  const { phone, blank, ratings, tapped } = await ratedTable();
  const first = tapped(blank, 'a', rate('a', A));
  await phone.send(first);
  await phone.send(tapped(takeOver(blanked(first), 'again', first), rate('a', { compliment: '' })));
  expect(ratings()?.a).toEqual({ ...A, compliment: undefined });
});

it("keeps no compliment for a round published before an erasure, whatever the phone's clock says", async () => {
  const { event, phone, blank, tapped, ratings } = await ratedTable();
  await event.write((transaction) => transaction.updateEvent({ erasedAt: transaction.now }));
  event.pass(1);
  await phone.send(tapped(blank, 'a', 'submit', rate('a', A)));
  expect(ratings()?.a).toEqual({ ...A, compliment: undefined });
  await event.finishRound();
  await event.publish();
  const later = tapped(phone.newSheet(), 'a', rate('a', A));
  await phone.send(later);
  expect(event.facts.matches.get(later.matchId).ratings.a).toEqual(A);
});

it('keeps no rating that teams gave themselves', async () => {
  const { event, phone, blank, tapped, matchId } = await ratedTable();
  await phone.send(tapped(blank, 'a', { kind: 'submit', selfScored: true }, rate('a', A)));
  expect(event.facts.matches.get(matchId)).toMatchObject({ ratings: null, progress: { selfScored: true } });
});
