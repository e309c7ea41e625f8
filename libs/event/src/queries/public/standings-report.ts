import type { StandingsReport } from '@plunge/contracts';
import { english } from '@plunge/i18n/catalogs';
import { poolName } from '@plunge/tournament';
import { tablesOf } from '../play/draw';
import { namedTeam } from '../play/named-team';
import { latestTableStage } from '../play/stage-record';
import type { PublicFacts } from './public-facts';

export function standingsReport(facts: PublicFacts): StandingsReport {
  return {
    standings: facts.divisions.all.flatMap((division) => {
      const stage = latestTableStage(facts, division.id);
      return (stage ? tablesOf(facts, stage) : []).flatMap((rows, index, pools) =>
        rows.map(({ rank, team, points, wins, draws, losses, opponentPoints }) => ({
          ...{ division: division.name, rank, team: namedTeam(facts, team).name },
          ...{ points, wins, draws, losses, opponentPoints },
          ...(pools.length > 1 && { pool: english(poolName(index)) }),
        })),
      );
    }),
  };
}
