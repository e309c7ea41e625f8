import { Injectable } from '@nestjs/common';
import type { NewTeam, TeamChange } from '@plunge/contracts';
import { forfeitUnbegun } from '../attendance/absences';
import { Database } from '../database/database';
import type { Facts } from '../database/facts';
import { ensureDivisions } from '../events/divisions';
import { ensureTables } from '../events/add-tables';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { removeDrafts } from '../rounds/remove-drafts';
import type { Round } from '../rounds/round.entity';
import { removeRequests } from '../seating/requests.service';
import { sealFinishedStages } from '../stages/seal';
import { checkNamesAreFree, enrol } from './enrol';
import { Team } from './team.entity';

function roundsOf(facts: Facts, team: Team): Round[] {
  return [...facts.matches.where('a', team.id), ...facts.matches.where('b', team.id)].flatMap(
    ({ roundId }) => facts.rounds.get(roundId) ?? [],
  );
}

function hasBeenPaired(facts: Facts, team: Team): boolean {
  // A top seed can be in a published bracket before it has had a match.
  const seeded = facts.stages.all.some(({ draw }) => draw?.seeds.includes(team.id));
  return seeded || roundsOf(facts, team).some(({ publishedAt }) => publishedAt !== null);
}

function describeChange(team: Team, { name = team.name, status = team.status }: TeamChange): string {
  if (name !== team.name) return `Renamed ${team.name} to ${name}.`;
  if (team.status === 'withdrawn' && status !== 'withdrawn') return `Reinstated ${name}.`;
  return status === team.status ? `Changed the details of ${name}.` : `Marked ${name} as ${status}.`;
}

@Injectable()
export class TeamsService {
  constructor(private readonly database: Database) {}

  add(by: Actor, teams: readonly NewTeam[]): Promise<void> {
    return this.database.act(by, (transaction) => {
      transaction.note(teams.length === 1 ? `Added ${teams[0]?.name}.` : `Added ${teams.length} teams.`);
      return enrol(transaction, teams);
    });
  }

  change(by: Actor, teamId: string, { division, ...change }: TeamChange): Promise<void> {
    return this.database.act(by, async (transaction) => {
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
      transaction.note(describeChange(team, change));
      await sealFinishedStages(transaction);
      await transaction.update(Team, teamId, { ...change, divisionId });
      if (change.status === 'withdrawn' && team.status !== 'withdrawn')
        await forfeitUnbegun(transaction, by.organizerId, team);
      await ensureTables(transaction);
    });
  }

  remove(by: Actor, teamId: string): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const team = found(facts.teams.get(teamId), 'team');
      if (hasBeenPaired(facts, team)) {
        throw new Refusal(
          'conflict',
          `${team.name} has been in a published round. Mark it as withdrawn, so that its opponents keep their results.`,
        );
      }
      transaction.note(`Removed ${team.name}.`);
      await removeDrafts(transaction, facts, roundsOf(facts, team));
      await removeRequests(transaction, facts, team.id);
      await transaction.remove(Team, [team]);
    });
  }
}
