import type { BrokenRule } from '@plunge/contracts';
import { sharedSchool } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Match, Round, Stage } from '../../model/row-types';
import { checkDraft, type DraftCheck } from './drafts';
import { roundOf } from './occupancy';
import { fixedTableOf } from './room';
import { isUnfinished } from './stage-record';

/** What is wrong with a draft's pairing, and with where any round's unfinished matches are seated. */
export function checkRound(facts: Facts, stage: Stage, round: Round): DraftCheck {
  const check =
    round.publishedAt === null
      ? checkDraft(facts, stage, round)
      : { stale: false, warnings: [], brokenRules: [] };
  return { ...check, brokenRules: [...check.brokenRules, ...brokenSeatingRules(facts, round)] };
}

function brokenSeatingRules(facts: Facts, round: Round): BrokenRule[] {
  return facts.matches
    .where('roundId', round.id)
    .filter(isUnfinished)
    .flatMap((match) =>
      [...wrongForTeams(facts, match), ...wrongWithTable(facts, match, round)].map((message) => ({
        kind: 'seating' as const,
        teamId: match.a,
        message,
      })),
    );
}

function wrongForTeams(facts: Facts, { a, b, tableId, monitorId }: Match): string[] {
  const monitor = facts.monitors.get(monitorId);
  return [a, b]
    .flatMap((id) => facts.teams.get(id) ?? [])
    .flatMap(({ id, name, schools }) => {
      const school = monitor && sharedSchool(schools, monitor.schools);
      const fixed = fixedTableOf(facts, id);
      return [
        ...(school ? [`Own school: ${name} and the monitor, ${monitor.name}, are both from ${school}.`] : []),
        ...(fixed && fixed.id !== tableId
          ? [`${name} should be at table ${fixed.number}${fixed.inUse ? '' : ', which is out of use'}.`]
          : []),
      ];
    });
}

function wrongWithTable(facts: Facts, match: Match, round: Round): string[] {
  const table = facts.tables.get(match.tableId);
  if (!table) return [];
  if (!table.inUse) return [`Table ${table.number} is out of use.`];
  if (round.publishedAt !== null) return [];
  // Its own division's last tables are covered by the warning about pairing early.
  const busy = facts.matches.where('tableId', table.id).find((other) => {
    const { stageId, publishedAt } = roundOf(facts, other);
    return isUnfinished(other) && publishedAt !== null && stageId !== round.stageId;
  });
  const division = facts.divisions.get(facts.teams.get(busy?.a)?.divisionId);
  return division ? [`Table ${table.number} still has a match of ${division.name} to finish.`] : [];
}
