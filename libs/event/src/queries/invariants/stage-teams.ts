import { msg, type Message } from '@plunge/i18n';
import { teamName } from '../play/named-team';
import { nameOf, publishedRounds } from '../play/stage-order';
import { teamsOf } from '../play/stage-record';
import { noNewFault } from './invariant';

/** A stage's draw holds only teams of its division, and every team that has a published match in it. */
export const stageTeams = noNewFault((facts) => {
  const faults = new Map<string, Message>();
  for (const stage of facts.stages.all) {
    const seeds = new Set(stage.draw?.seeds);
    for (const id of seeds) {
      if (facts.teams.get(id)?.divisionId !== stage.divisionId)
        faults.set(`${stage.id} ${id}`, msg('play-refusals.mustStayInDivision', { stage: nameOf(stage) }));
    }
    if (!stage.draw) continue;
    for (const round of publishedRounds(facts, stage)) {
      for (const id of facts.matches.where('roundId', round.id).flatMap(teamsOf)) {
        if (!seeds.has(id))
          faults.set(
            `${stage.id} ${id}`,
            msg('play-refusals.mustStayInStage', {
              team: teamName(facts, id),
              round: round.number,
              stage: nameOf(stage),
            }),
          );
      }
    }
  }
  return faults;
});
