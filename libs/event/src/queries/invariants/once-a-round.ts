import { msg, type Message } from '@plunge/i18n';
import { teamName } from '../play/named-team';
import { teamsOf } from '../play/stage-record';
import { noNewFault } from './invariant';

/** No team has two matches in one round. */
export const onceARound = noNewFault((facts) => {
  const faults = new Map<string, Message>();
  for (const round of facts.rounds.all) {
    const seen = new Set<string>();
    for (const id of facts.matches.where('roundId', round.id).flatMap(teamsOf)) {
      if (seen.has(id))
        faults.set(
          `${round.id} ${id}`,
          msg('play-refusals.twiceInRound', { team: teamName(facts, id), round: round.number }),
        );
      seen.add(id);
    }
  }
  return faults;
});
