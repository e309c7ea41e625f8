import type { NewTeam } from '@plunge/contracts';
import type { Client } from './client';
import { TestEvent } from './test-event';

/** A round robin that has been played to its end, with the teams finishing in the order given, as in "Owls@Oak". */
export async function finishedEvent(organizer: Client, name: string, teams: (string | Partial<NewTeam>)[]) {
  const roster = teams.map((team) => {
    if (typeof team !== 'string') return team;
    const [name, ...schools] = team.split('@');
    return { name, schools, players: [`Child of ${name}`] };
  });
  const event = await TestEvent.create(organizer, roster, name);
  for (const { id } of (await event.desk()).divisions)
    await event.ok('PUT', `divisions/${id}/stages`, { stages: [{ kind: 'round-robin' }] });
  while ((await event.desk()).divisions.some(({ stages }) => stages[0].nextRound)) {
    await event.publish();
    await event.finishRound();
  }
  return event;
}

/** Corrects the latest round's first match, so that the other team wins it. */
export async function reverseLastMatch(event: TestEvent) {
  const { id, revision, result } = (await event.floor()).matches.find(({ b }) => b !== null)!;
  const { a, b } = (result as { points: { a: number; b: number } }).points;
  const ending = { kind: 'played', points: { a: b, b: a } };
  await event.ok('POST', `matches/${id}/results`, { revision, ending, reason: 'Recount' });
}
