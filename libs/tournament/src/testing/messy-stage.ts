import { seededRandom, shuffled } from '../random';
import type { SwissInput } from '../swiss/field';
import { DEFAULT_SCORING, type Entrant, type Meeting } from '../vocabulary';

/** A stage paired at random so far, with forfeits, absences, mixed teams, adjustments and forbidden pairs. */
export function messyStage(playing: number, rounds: number, laterRounds: number, seed: string): SwissInput {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const schoolCount = 1 + below(playing);
  const teams = Array.from({ length: playing + below(3) }, (_, index): Entrant => ({
    id: `T${index}`,
    schools: Array.from({ length: [0, 1, 1, 1, 2][below(5)] }, () => `S${below(schoolCount)}`),
    status: index < playing ? 'present' : below(2) ? 'late' : 'withdrawn',
  }));
  const anyTeam = () => `T${below(teams.length)}`;

  const meetings: Meeting[] = [];
  for (let round = 1; round <= rounds; round++) {
    const here = shuffled(teams, random).flatMap(({ id }) => (below(12) ? [id] : []));
    while (here.length > 0) {
      const [a, b] = here.splice(0, 2);
      const won = below(9);
      const kind = round === rounds && below(4) === 0 ? 'running' : 'played';
      if (b === undefined) meetings.push({ round, kind: 'bye', a });
      else if (below(8) === 0) meetings.push({ round, kind: 'forfeit', a, b });
      else meetings.push({ round, kind, a, b, points: { a: 5 * won, b: 40 - 5 * won } });
    }
  }

  const adjustments = Array.from({ length: below(3) }, () => ({ team: anyTeam(), points: below(20) }));
  return {
    record: { teams, meetings, rounds, adjustments, scoring: DEFAULT_SCORING, seed },
    plannedRounds: rounds + 1 + laterRounds,
    keepSchoolsApart: (['always', 'always', 'never', 2] as const)[below(4)],
    forbidden: Array.from({ length: below(4) }, () => [anyTeam(), anyTeam()] as const),
  };
}
