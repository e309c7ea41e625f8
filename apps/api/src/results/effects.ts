import type { Effects } from '@plunge/contracts';
import { standings } from '@plunge/tournament';
import type { Facts } from '../database/facts';
import { stageRecord } from '../rounds/stage-record';

/** What differs between an event and the same event after a correction. */
export function effectsOf({ before, after }: { before: Facts; after: Facts }): Effects {
  const moved = before.stages.all.flatMap((stage) => {
    const earlier = new Map(
      standings(stageRecord(before, stage)).map(({ team, rank, points }) => [team, { rank, points }]),
    );
    return standings(stageRecord(after, stage)).flatMap(({ team, rank, points }) => {
      const was = earlier.get(team);
      if (!was || (was.rank === rank && was.points === points)) return [];
      return { stageId: stage.id, teamId: team, before: was, after: { rank, points } };
    });
  });
  return { standings: moved, brackets: [], needsChoice: false };
}
