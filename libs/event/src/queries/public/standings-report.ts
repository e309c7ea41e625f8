import type { StandingsReport } from '@plunge/contracts';
import { english } from '@plunge/i18n/catalogs';
import { poolName } from '@plunge/tournament';
import { tablesOf } from '../play/draw';
import { namedTeam } from '../play/named-team';
import { latestTableStage } from '../play/stage-record';
import { topOfTables } from '../play/top-ranks';
import type { PublicFacts } from './public-facts';

export function standingsReport(facts: PublicFacts): StandingsReport {
  return {
    standings: facts.divisions.all.flatMap((division) => {
      const stage = latestTableStage(facts, division.id);
      const tables = stage ? topOfTables(facts, stage, tablesOf(facts, stage), facts.event.rankTop) : [];
      return tables.flatMap((rows, index, pools) =>
        rows.map(({ rank, unranked, team, points, wins, draws, losses, opponentPoints }) => ({
          ...{ division: division.name, rank, team: namedTeam(facts, team).name },
          ...{ points, wins, draws, losses, opponentPoints },
          ...(unranked && { unranked }),
          ...(pools.length > 1 && { pool: english(poolName(index)) }),
        })),
      );
    }),
  };
}
