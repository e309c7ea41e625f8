import { Injectable } from '@nestjs/common';
import type { NewTeam, TeamChange } from '@plunge/contracts';
import { Database } from '../database/database';
import type { Facts } from '../database/facts';
import { ensureDivisions, removeEmptyDivisions } from '../events/divisions';
import { ensureTables } from '../events/tables.service';
import { found, Refusal } from '../refusal';
import { removeDrafts } from '../rounds/remove-drafts';
import type { Round } from '../rounds/round.entity';
import { checkNamesAreFree, enrol } from './enrol';
import { Team } from './team.entity';

function roundsOf(facts: Facts, team: Team): Round[] {
  return [...facts.matches.where('a', team.id), ...facts.matches.where('b', team.id)].flatMap(
    ({ roundId }) => facts.rounds.get(roundId) ?? [],
  );
}

function hasBeenPaired(facts: Facts, team: Team): boolean {
  return roundsOf(facts, team).some(({ publishedAt }) => publishedAt !== null);
}

@Injectable()
export class TeamsService {
  constructor(private readonly database: Database) {}

  add(eventId: string, teams: readonly NewTeam[]): Promise<void> {
    return this.database.write(eventId, (transaction) => enrol(transaction, teams));
  }

  change(eventId: string, teamId: string, { division, ...change }: TeamChange): Promise<void> {
    return this.database.write(eventId, async (transaction) => {
      const facts = await transaction.facts();
      const team = found(facts.teams.get(teamId), 'team');
      checkNamesAreFree(
        facts.teams.all.filter((other) => other !== team),
        [change.name ?? team.name],
      );
      const divisionId =
        division === undefined ? team.divisionId : (await ensureDivisions(transaction, [division]))(division);
      if (divisionId !== team.divisionId && hasBeenPaired(facts, team)) {
        throw new Refusal(
          'conflict',
          `${team.name} has been in a published round, so it cannot change division. Withdraw it, and add a new team there.`,
        );
      }
      await transaction.update(Team, teamId, { ...change, divisionId });
      await removeEmptyDivisions(transaction);
      await ensureTables(transaction);
    });
  }

  remove(eventId: string, teamId: string): Promise<void> {
    return this.database.write(eventId, async (transaction) => {
      const facts = await transaction.facts();
      const team = found(facts.teams.get(teamId), 'team');
      if (hasBeenPaired(facts, team)) {
        throw new Refusal(
          'conflict',
          `${team.name} has been in a published round. Mark it as withdrawn, so that its opponents keep their results.`,
        );
      }
      await removeDrafts(transaction, facts, roundsOf(facts, team));
      await transaction.remove(Team, [team]);
      await removeEmptyDivisions(transaction);
    });
  }
}
