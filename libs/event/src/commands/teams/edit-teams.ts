// Every change to teams, and every removal, goes through here, whether of one team or of a whole list.
import type { TeamChange } from '@plunge/contracts';
import { joined, msg } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import { Refusal } from '../../model/refusal';
import type { Round, Team } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { ensureTables } from '../play/add-tables';
import { freezeFinishedStages } from '../play/freeze-stages';
import { removeDrafts } from '../play/remove-drafts';
import { removeRequests } from '../play/requests';
import { forfeitUnbegun } from './absences';
import { ensureDivisions } from './divisions';

export interface TeamEdit {
  team: Team;
  change: TeamChange;
}

function roundsOf(facts: Facts, team: Team): Round[] {
  return [...facts.matches.where('a', team.id), ...facts.matches.where('b', team.id)].flatMap(
    ({ roundId }) => facts.rounds.get(roundId) ?? [],
  );
}

export function hasBeenPaired(facts: Facts, team: Team): boolean {
  // A top seed can be in a published bracket before it has had a match.
  const seeded = facts.stages.all.some(({ draw }) => draw?.seeds.includes(team.id));
  return seeded || roundsOf(facts, team).some(({ publishedAt }) => publishedAt !== null);
}

function checkNonePaired(
  facts: Facts,
  teams: readonly Team[],
  key: 'event-refusals.pairedCannotMove' | 'event-refusals.pairedCannotRemove',
): void {
  const [first, ...others] = teams.filter((team) => hasBeenPaired(facts, team));
  if (!first) return;
  const said = msg(key, { team: first.name });
  const more = msg('event-refusals.sameForMore', { count: others.length });
  throw new Refusal('conflict', others.length > 0 ? joined([said, more]) : said);
}

export async function changeTeams(transaction: Transaction, edits: readonly TeamEdit[]): Promise<void> {
  if (edits.length === 0) return;
  const facts = await transaction.facts();
  const idOf = await ensureDivisions(
    transaction,
    edits.flatMap(({ change }) => change.division ?? []),
  );
  const rows = edits.map(({ team, change: { division, accessNeed, ...change } }) => ({
    team,
    change: {
      ...change,
      ...(accessNeed !== undefined && { accessNeed: accessNeed || null }),
      divisionId: division === undefined ? team.divisionId : idOf(division),
    },
  }));
  checkNonePaired(
    facts,
    rows.filter(({ team, change }) => change.divisionId !== team.divisionId).map(({ team }) => team),
    'event-refusals.pairedCannotMove',
  );
  await freezeFinishedStages(transaction);
  for (const { team, change } of rows) await transaction.update('teams', team.id, change);
  // Only after every status is saved, so that neither of two opponents who leave together gets a win.
  for (const { team, change } of rows)
    if (change.status === 'withdrawn' && team.status !== 'withdrawn' && hasBeenPaired(facts, team))
      await forfeitUnbegun(transaction, team);
  await ensureTables(transaction);
}

export async function removeTeams(transaction: Transaction, teams: readonly Team[]): Promise<void> {
  const facts = await transaction.facts();
  checkNonePaired(facts, teams, 'event-refusals.pairedCannotRemove');
  await removeDrafts(transaction, facts, [...new Set(teams.flatMap((team) => roundsOf(facts, team)))]);
  for (const { id } of teams) await removeRequests(transaction, facts, id);
  await transaction.remove('teams', teams);
}
