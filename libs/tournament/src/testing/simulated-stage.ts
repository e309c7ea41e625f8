import { seededRandom } from '../random';
import type { SwissInput } from '../swiss/field';
import { type Pairing, pairSwiss } from '../swiss/pair-swiss';
import { DEFAULT_SCORING, type Entrant, type Meeting } from '../vocabulary';

/** A stage before its first round. Schools bring from one to `largestSchool` teams. */
export function newStage(
  teamCount: number,
  plannedRounds: number,
  seed: string,
  largestSchool = 8,
): SwissInput {
  const random = seededRandom(`${seed}/schools`);
  const teams: Entrant[] = [];
  for (let school = 1; teams.length < teamCount; school++) {
    const brought = Math.min(teamCount - teams.length, 1 + Math.floor(random() * largestSchool));
    for (let team = 0; team < brought; team++) {
      teams.push({ id: `Team ${teams.length + 1}`, schools: [`School ${school}`], status: 'present' });
    }
  }
  return {
    record: { teams, meetings: [], rounds: 0, scoring: DEFAULT_SCORING, seed },
    plannedRounds,
    keepSchoolsApart: 'always',
  };
}

/** Plays a pairing: three to six games a match, which stronger teams win more often. */
export function afterPlaying(input: SwissInput, { matches, bye }: Pairing): SwissInput {
  const { record } = input;
  const round = record.rounds + 1;
  const random = seededRandom(`${record.seed}/games ${round}`);
  const skill = seededRandom(`${record.seed}/skill`);
  const strengths = new Map(record.teams.map(({ id }) => [id, 0.2 + skill()]));
  const meetings = matches.map(({ a, b }): Meeting => {
    const points = { a: 0, b: 0 };
    const chance = strengths.get(a)! / (strengths.get(a)! + strengths.get(b)!);
    for (let games = 3 + Math.floor(random() * 4); games > 0; games--) {
      const won = random() < 0.1 ? 5 : random() < chance ? 10 : 0;
      points.a += won;
      points.b += 10 - won;
    }
    return { round, kind: 'played', a, b, points };
  });
  if (bye !== null) meetings.push({ round, kind: 'bye', a: bye });
  return { ...input, record: { ...record, rounds: round, meetings: [...record.meetings, ...meetings] } };
}

export function afterRounds(input: SwissInput, rounds: number): SwissInput {
  return rounds === 0 ? input : afterRounds(afterPlaying(input, pairSwiss(input)), rounds - 1);
}
