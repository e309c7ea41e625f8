import { tryEveryView } from './event-files/every-view';
import { RandomDay } from './testing/random-day';
import { useServer } from './testing/test-server';

const server = useServer();
const FIRST = Number(process.env['PLUNGE_FIRST_DAY'] ?? 1);
const DAYS = Number(process.env['PLUNGE_DAYS'] ?? 4);

function expectWhole(facts) {
  tryEveryView(facts);
  for (const round of facts.rounds.all) {
    const matches = facts.matches.where('roundId', round.id);
    const teams = matches.flatMap(({ a, b }) => (b === null ? [a] : [a, b]));
    expect(new Set(teams).size).toBe(teams.length);
    expect(teams.filter((id) => !facts.teams.get(id))).toEqual([]);
    expect(matches.filter(({ b, result, tableId }) => b !== null && !result && !tableId)).toEqual([]);
  }
}

it.each(Array.from({ length: DAYS }, (_, index) => FIRST + index))(
  'random day %i stays whole through every mishap, can be played to its end, and opens again from its file',
  async (seed) => {
    const day = new RandomDay(server, seed);
    const event = await day.begin();
    try {
      for (let steps = 0; steps < 70; steps++) {
        await day.step();
        expectWhole(await day.facts());
      }
      const { teams } = await day.facts();
      for (const { id } of teams.all) await event.ok('PATCH', `teams/${id}`, { status: 'present' });
      await event.ok('PATCH', 'show', { hiddenFromRound: null });
      let steps = 0;
      while (steps < 150 && (await day.moveOn())) steps++;
      expect(steps).toBeLessThan(150);
      expectWhole(await day.facts());
      const stages = (await event.desk()).divisions.flatMap((division) => division.stages);
      expect(
        stages.filter(({ state }) => state !== 'finished').map(({ name, state }) => `${name} ${state}`),
      ).toEqual([]);

      const file = await server.organizer.download(`events/${event.id}/file`);
      const { slug } = await server.organizer.ok('POST', 'event-files', file);
      expect((await server.organizer.ok('GET', `public/events/${slug}/standings`)).standings).toEqual(
        await event.standings(),
      );
    } catch (error) {
      throw new Error(`${error.stack}\n\nThe day so far:\n${day.log.join('\n')}`);
    }
  },
);
