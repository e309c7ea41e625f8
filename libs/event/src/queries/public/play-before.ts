import type { Stage } from '../../model/row-types';
import { Rows } from '../../model/rows';
import { publishedRounds } from '../play/stage-order';
import type { Play } from '../play/stage-record';

/**
 * The play as it stood before a round was paired. Whatever followed from that round or a later one goes with it:
 * byes and forfeits, adjustments, and the draw of a stage that had not begun.
 */
export function playBefore(play: Play, number: number): Play {
  const rounds = new Rows(
    play.rounds.all.filter((round) => round.publishedAt !== null && round.number < number),
  );
  const cutOffs = new Map<string | undefined, number>();
  for (const { stageId, publishedAt } of play.rounds.where('number', number)) {
    const divisionId = play.stages.get(stageId)?.divisionId;
    cutOffs.set(divisionId, Math.min(publishedAt ?? Infinity, cutOffs.get(divisionId) ?? Infinity));
  }
  return {
    event: play.event,
    divisions: play.divisions,
    teams: play.teams,
    stages: new Rows(play.stages.all.map((stage) => stageBefore(play, stage, number))),
    rounds,
    matches: new Rows(play.matches.all.filter(({ roundId }) => rounds.get(roundId))),
    // An adjustment made during a bracket is filed under the last round of the table before it, so its time counts too.
    adjustments: new Rows(
      play.adjustments.all.filter(
        ({ stageId, round, at }) =>
          round < number && at < (cutOffs.get(play.stages.get(stageId)?.divisionId) ?? Infinity),
      ),
    ),
  };
}

function stageBefore(play: Play, stage: Stage, number: number): Stage {
  const rounds = publishedRounds(play, stage);
  const kept = rounds.filter((round) => round.number < number).length;
  if (kept > 0 && kept === rounds.length) return stage;
  const { ended, seeding, ...settings } = stage.settings;
  return {
    ...stage,
    // Left as ended, it would pass the earlier standings off as final.
    settings: { ...settings, ...(ended && { plannedRounds: rounds.length }), ...(kept > 0 && { seeding }) },
    draw: kept > 0 ? stage.draw : null,
    roster: null,
  };
}
