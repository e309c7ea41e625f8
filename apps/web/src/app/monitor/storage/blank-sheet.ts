import type { Sheet } from '@plunge/scoresheet';
import { newId } from './new-id';

type Match = Pick<Sheet, 'id' | 'round' | 'teams' | 'toss' | 'format'>;

/** The first sheet of a match, before any tap. */
export function blankSheet({ id: matchId, round, teams, toss, format }: Match): Sheet {
  return { version: 1, id: newId(), matchId, generation: 1, round, teams, toss, format, entries: [] };
}
