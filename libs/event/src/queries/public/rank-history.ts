import type { PublicTeamRound } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import { found } from '../../model/refusal';
import type { Division } from '../../model/row-types';
import { tablesOf } from '../play/draw';
import { publishedRounds } from '../play/stage-order';
import { isUnfinished, type Play } from '../play/stage-record';
import { lowestRanks } from '../play/top-ranks';
import { memoizePerDivision } from './memoize-per-division';
import { playBefore } from './play-before';

/** By the round's number, then by team. */
type RankHistory = Map<number, Map<string, PublicTeamRound['rank']>>;

// It takes a table for every round, and most taps change none of them, so it is kept from one version to the next.
const known = new WeakMap<Division, { basis: unknown[]; history: RankHistory }>();

/** Every team's rank after each round of a table stage that is over. */
export const rankHistory = memoizePerDivision((facts, divisionId): RankHistory => {
  const division = found(facts.divisions.get(divisionId), 'division');
  const stages = facts.stages.where('divisionId', divisionId).filter((stage) => !isBracket(stage));
  const over = stages.flatMap((stage) =>
    publishedRounds(facts, stage)
      .filter(
        ({ id }, index, all) =>
          index < all.length - 1 || !facts.matches.where('roundId', id).some(isUnfinished),
      )
      .map(({ stageId, number }) => ({ stageId, number })),
  );
  const latest = Math.max(0, ...over.map(({ number }) => number));
  const rounds = facts.stages
    .where('divisionId', divisionId)
    .flatMap((stage) => publishedRounds(facts, stage));
  // Rows never change, so the same rows give the same history.
  const basis = [
    JSON.stringify([
      over,
      rounds.map(({ id, publishedAt }) => [id, publishedAt]),
      stages,
      facts.adjustments.all,
      facts.event.seed,
      facts.event.rankTop,
    ]),
    facts.teams,
    ...rounds.filter(({ number }) => number <= latest).map(({ id }) => facts.matches.where('roundId', id)),
  ].flat();
  const kept = known.get(division);
  const isSame =
    kept?.basis.length === basis.length && basis.every((part, index) => part === kept.basis[index]);
  const history = isSame ? kept.history : workOut(facts, over, facts.event.rankTop);
  known.set(division, { basis, history });
  return history;
});

function workOut(play: Play, rounds: { stageId: string; number: number }[], top: number | null): RankHistory {
  const history: RankHistory = new Map();
  for (const { stageId, number } of rounds) {
    const then = playBefore(play, number + 1);
    const ranks = history.get(number) ?? new Map<string, PublicTeamRound['rank']>();
    const stage = found(then.stages.get(stageId), 'stage');
    const tables = tablesOf(then, stage);
    const lowest = lowestRanks(then, stage, tables, top);
    for (const [pool, table] of tables.entries())
      for (const { team, rank } of table)
        ranks.set(
          team,
          rank === null || rank > (lowest[pool] ?? 0) ? null : { place: rank, of: table.length },
        );
    history.set(number, ranks);
  }
  return history;
}
