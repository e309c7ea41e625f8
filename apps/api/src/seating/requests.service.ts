import { Injectable } from '@nestjs/common';
import { Database } from '../database/database';
import { newId } from '../database/event-row';
import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { FixedTable } from './fixed-table.entity';
import { ForbiddenPair } from './forbidden-pair.entity';

function pairsOf({ forbiddenPairs }: Facts, teamId: string): ForbiddenPair[] {
  return [...forbiddenPairs.where('teamId', teamId), ...forbiddenPairs.where('otherTeamId', teamId)];
}

/** For a team that is being removed. */
export async function removeRequests(transaction: Transaction, facts: Facts, teamId: string): Promise<void> {
  await transaction.remove(ForbiddenPair, pairsOf(facts, teamId));
  await transaction.remove(FixedTable, facts.fixedTables.where('teamId', teamId));
}

/** What the organizer asks of pairing and seating. A draft that goes against it shows a broken rule. */
@Injectable()
export class RequestsService {
  constructor(private readonly database: Database) {}

  forbid(by: Actor, [teamId, otherTeamId]: readonly [string, string]): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const one = found(facts.teams.get(teamId), 'team');
      const other = found(facts.teams.get(otherTeamId), 'team');
      if (one === other) throw new Refusal('bad-input', 'Choose two different teams to keep apart.');
      if (one.divisionId !== other.divisionId)
        throw new Refusal(
          'conflict',
          `${one.name} and ${other.name} are in different divisions, so they never meet.`,
        );
      if (pairsOf(facts, teamId).some((pair) => pairsOf(facts, otherTeamId).includes(pair))) return;
      transaction.note(`Asked to keep ${one.name} and ${other.name} apart.`);
      await transaction.insert(ForbiddenPair, [{ id: newId(), teamId, otherTeamId }]);
    });
  }

  allow(by: Actor, pairId: string): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const { forbiddenPairs, teams } = await transaction.facts();
      const pair = found(forbiddenPairs.get(pairId), 'pair');
      transaction.note(`Let ${teams.get(pair.teamId)?.name} and ${teams.get(pair.otherTeamId)?.name} meet.`);
      await transaction.remove(ForbiddenPair, [pair]);
    });
  }

  fixTable(by: Actor, teamId: string, tableId: string | null): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const { name } = found(facts.teams.get(teamId), 'team');
      await transaction.remove(FixedTable, facts.fixedTables.where('teamId', teamId));
      if (tableId === null) return transaction.note(`Let ${name} play at any table.`);
      const table = found(facts.tables.get(tableId), 'table');
      if (!table.inUse)
        throw new Refusal('conflict', `Table ${table.number} is out of use. Put it back first.`);
      transaction.note(`Fixed ${name} at table ${table.number}.`);
      await transaction.insert(FixedTable, [{ id: newId(), teamId, tableId }]);
    });
  }
}
