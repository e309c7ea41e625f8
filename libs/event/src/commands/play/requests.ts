// What the organizer asks of pairing and seating. A draft that goes against it shows a broken rule.
import type { FixedTableChoice, NewForbiddenPair } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { ForbiddenPair } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { teamName } from '../../queries/play/named-team';

function pairsOf({ forbiddenPairs }: Facts, teamId: string): ForbiddenPair[] {
  return [...forbiddenPairs.where('teamId', teamId), ...forbiddenPairs.where('otherTeamId', teamId)];
}

/** For a team that is being removed. */
export async function removeRequests(transaction: Transaction, facts: Facts, teamId: string): Promise<void> {
  await transaction.remove('forbiddenPairs', pairsOf(facts, teamId));
  await transaction.remove('fixedTables', facts.fixedTables.where('teamId', teamId));
}

export async function forbidPair(
  transaction: Transaction,
  { teamIds: [teamId, otherTeamId] }: NewForbiddenPair,
): Promise<void> {
  const facts = await transaction.facts();
  const one = found(facts.teams.get(teamId), 'team');
  const other = found(facts.teams.get(otherTeamId), 'team');
  if (one === other) throw new Refusal('bad-input', msg('play-refusals.twoDifferentTeams'));
  if (one.divisionId !== other.divisionId)
    throw new Refusal(
      'conflict',
      msg('play-refusals.differentDivisions', { one: one.name, other: other.name }),
    );
  if (pairsOf(facts, teamId).some((pair) => pairsOf(facts, otherTeamId).includes(pair))) return;
  transaction.note(msg('play-history.keptApart', { one: one.name, other: other.name }));
  await transaction.insert('forbiddenPairs', [{ id: transaction.newId(), teamId, otherTeamId }]);
}

export async function allowPair(transaction: Transaction, pairId: string): Promise<void> {
  const { forbiddenPairs, teams } = await transaction.facts();
  const pair = found(forbiddenPairs.get(pairId), 'pair');
  transaction.note(
    msg('play-history.letMeet', {
      one: teamName({ teams }, pair.teamId),
      other: teamName({ teams }, pair.otherTeamId),
    }),
  );
  await transaction.remove('forbiddenPairs', [pair]);
}

export async function fixTable(
  transaction: Transaction,
  teamId: string,
  { tableId }: FixedTableChoice,
): Promise<void> {
  const facts = await transaction.facts();
  const { name } = found(facts.teams.get(teamId), 'team');
  await transaction.remove('fixedTables', facts.fixedTables.where('teamId', teamId));
  if (tableId === null) return transaction.note(msg('play-history.anyTable', { team: name }));
  const table = found(facts.tables.get(tableId), 'table');
  if (!table.inUse)
    throw new Refusal('conflict', msg('play-refusals.tableOutOfUse', { table: table.number }));
  transaction.note(msg('play-history.fixedTable', { team: name, table: table.number }));
  await transaction.insert('fixedTables', [{ id: transaction.newId(), teamId, tableId }]);
}
