import { enterResult } from '../../commands/results/corrections';
import { MemoryEvent } from '../../testing/memory-event';
import { refusalOf } from '../../testing/refused';

async function oneMatch() {
  const event = await MemoryEvent.create(['Otters', 'Hawks']);
  await event.publish();
  const [{ id }] = event.floor().matches;
  const enter = (games: string[], a: number, b: number) =>
    event.correct(
      enterResult(id, {
        revision: 0,
        ending: { kind: 'played', points: { a, b }, games },
      }),
    );
  return { event, enter };
}

it('shows the games of a paper sheet in public, as it does those of a phone', async () => {
  const { event, enter } = await oneMatch();
  await enter(['a', 'b', 'tie', 'a', 'a'], 35, 15);
  const divisionId = event.desk().divisions[0].id;
  const round = event.view('public/{slug}/{divisionId}/round', { divisionId });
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
  expect(await refusalOf(enter(games, a, b))).toMatchObject({ code: 'bad-input', message });
  expect(event.floor().matches[0].result).toBeNull();
});
