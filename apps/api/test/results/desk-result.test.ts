import { useServer } from '../support/test-server';

const server = useServer();

async function oneMatch() {
  const event = await server.event(['Otters', 'Hawks']);
  await event.publish();
  const [{ id }] = (await event.floor()).matches;
  const enter = (games: string[], a: number, b: number) =>
    event.send('POST', `matches/${id}/results`, {
      revision: 0,
      ending: { kind: 'played', points: { a, b }, games },
    });
  return { event, enter };
}

it('shows the games of a paper sheet in public, as it does those of a phone', async () => {
  const { event, enter } = await oneMatch();
  await enter(['a', 'b', 'tie', 'a', 'a'], 35, 15);
  const divisionId = (await event.desk()).divisions[0].id;
  const round = await server
    .stranger()
    .snapshot('public/{slug}/{divisionId}/round', { slug: event.slug, divisionId });
  expect(round?.matches[0].points).toEqual({ a: 35, b: 15 });
  expect(round?.matches[0].games.map(({ ruleSet, outcome }) => `${ruleSet} ${outcome}`)).toEqual([
    'tournament/dashing-presidents a',
    'tournament/play-the-dates b',
    'tournament/whos-the-president tie',
    'tournament/knowing-notables a',
    'tournament/dashing-presidents a',
  ]);
});

it.each([
  [['a', 'tie'], 15, 5, 'Game 2 is Play the Dates, which cannot end in a tie.'],
  [['a', 'a'], 10, 10, 'The games add up to 20–0, not 10–10.'],
])('refuses the games %j at %i–%i', async (games, a, b, message) => {
  const { event, enter } = await oneMatch();
  expect((await enter(games, a, b)).body).toEqual({ code: 'bad-input', message });
  expect((await event.floor()).matches[0].result).toBeNull();
});
