import type { Effects } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import type { Facts } from '../database/facts';
import { bracketEffects } from '../stages/bracket-effects';
import { tablesOf } from '../stages/draw';

/** What differs between an event and the same event after a correction. */
export function effectsOf({ before, after }: { before: Facts; after: Facts }): Effects {
  const moved = before.stages.all
    .filter((stage) => !isBracket(stage))
    .flatMap((stage) => {
      const earlier = new Map(
        tablesOf(before, stage)
          .flat()
          .map(({ team, rank, points }) => [team, { rank, points }]),
      );
      return tablesOf(after, stage)
        .flat()
        .flatMap(({ team, rank, points }) => {
          const was = earlier.get(team);
          if (!was || (was.rank === rank && was.points === points)) return [];
          return { stageId: stage.id, teamId: team, before: was, after: { rank, points } };
        });
    });
  return { standings: moved, ...bracketEffects(before, after) };
}
