import type { BrokenRule, DeskRound } from '@plunge/contracts';
import { messageOf, msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { sharedSchool } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Match, Round, Stage } from '../../model/row-types';
import { checkDraft } from './drafts';
import { roundOf } from './occupancy';
import { fixedTableOf } from './room';
import { isUnfinished } from './stage-record';

/** What is wrong with a draft's pairing, and with where any round's unfinished matches are seated. */
export function checkRound(
  facts: Facts,
  stage: Stage,
  round: Round,
): Pick<DeskRound, 'stale' | 'warnings' | 'warningsMessage' | 'brokenRules'> {
  const check =
    round.publishedAt === null
      ? checkDraft(facts, stage, round)
      : { stale: false, warnings: [], brokenRules: [] };
  return {
    stale: check.stale,
    ...worded('warnings', check.warnings),
    brokenRules: [...check.brokenRules, ...brokenSeatingRules(facts, round)],
  };
}

function brokenSeatingRules(facts: Facts, round: Round): BrokenRule[] {
  return facts.matches
    .where('roundId', round.id)
    .filter(isUnfinished)
    .flatMap((match) =>
      [...wrongForTeams(facts, match), ...wrongWithTable(facts, match, round)].map((message) => ({
        kind: 'seating' as const,
        teamId: match.a,
        ...worded('message', message),
      })),
    );
}

function wrongForTeams(facts: Facts, { a, b, tableId, monitorId }: Match): Message[] {
  const monitor = facts.monitors.get(monitorId);
  return [a, b]
    .flatMap((id) => facts.teams.get(id) ?? [])
    .flatMap(({ id, name, schools }) => {
      const school = monitor && sharedSchool(schools, monitor.schools);
      const fixed = fixedTableOf(facts, id);
      return [
        ...(school ? [msg('stages.ownSchool', { team: name, monitor: monitor.name, school })] : []),
        ...(fixed && fixed.id !== tableId
          ? [msg('stages.wrongTable', { team: name, table: fixed.number, inUse: fixed.inUse })]
          : []),
      ];
    });
}

function wrongWithTable(facts: Facts, match: Match, round: Round): Message[] {
  const table = facts.tables.get(match.tableId);
  if (!table) return [];
  if (!table.inUse) return [msg('stages.tableOutOfUse', { table: table.number })];
  if (round.publishedAt !== null) return [];
  // Its own division's last tables are covered by the warning about pairing early.
  const busy = facts.matches.where('tableId', table.id).find((other) => {
    const { stageId, publishedAt } = roundOf(facts, other);
    return isUnfinished(other) && publishedAt !== null && stageId !== round.stageId;
  });
  const division = facts.divisions.get(facts.teams.get(busy?.a)?.divisionId);
  return division
    ? [msg('stages.tableBusy', { table: table.number, division: messageOf(division, 'name') })]
    : [];
}
