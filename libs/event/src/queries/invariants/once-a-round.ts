import { teamsOf } from '../play/stage-record';
import { noNewFault } from './invariant';

/** No team has two matches in one round. */
export const onceARound = noNewFault((facts) => {
  const faults = new Map<string, string>();
  for (const round of facts.rounds.all) {
    const seen = new Set<string>();
    for (const id of facts.matches.where('roundId', round.id).flatMap(teamsOf)) {
      if (seen.has(id))
        faults.set(
          `${round.id} ${id}`,
          `${facts.teams.get(id)?.name} would be in round ${round.number} twice.`,
        );
      seen.add(id);
    }
  }
  return faults;
});
