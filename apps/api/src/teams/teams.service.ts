import { Injectable } from '@nestjs/common';
import type { NewTeam, RosterChanges, RosterUpdate, TeamChange, TeamsMove } from '@plunge/contracts';
import { nameKey } from '@plunge/tournament';
import { Database } from '../database/database';
import type { Facts } from '../database/facts';
import type { Actor } from '../history/actor';
import { checkInvariants } from '../invariants/check-invariants';
import { found, Refusal } from '../refusal';
import { changeTeams, removeTeams, teamsNamed } from './edit-teams';
import { checkNamesAreFree, enrol } from './enrol';
import type { Team } from './team.entity';
import { updateRoster } from './update-roster';

function chosen({ teams }: Facts, teamIds: readonly string[]): Team[] {
  return [...new Set(teamIds)].map((id) => found(teams.get(id), 'team'));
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
      transaction.note(`Added ${teamsNamed(teams)}.`);
      return enrol(transaction, teams);
    });
  }

  change(by: Actor, teamId: string, change: TeamChange): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const team = found(facts.teams.get(teamId), 'team');
      checkNamesAreFree(
        facts.teams.all.filter((other) => other !== team),
        [change.name ?? team.name],
      );
      transaction.note(describeChange(team, change));
      await changeTeams(transaction, by.organizerId, [{ team, change }]);
    });
  }

  move(by: Actor, { teamIds, division }: TeamsMove): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const there = facts.divisions.all.find(({ name }) => nameKey(name) === nameKey(division));
      const teams = chosen(facts, teamIds).filter(({ divisionId }) => divisionId !== there?.id);
      transaction.note(`Moved ${teamsNamed(teams)} to ${there?.name ?? division}.`);
      await changeTeams(
        transaction,
        by.organizerId,
        teams.map((team) => ({ team, change: { division } })),
      );
    });
  }

  remove(by: Actor, teamIds: readonly string[]): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const teams = chosen(await transaction.facts(), teamIds);
      transaction.note(`Removed ${teamsNamed(teams)}.`);
      await removeTeams(transaction, teams);
    });
  }

  update(by: Actor, update: RosterUpdate): Promise<RosterChanges> {
    return this.database.act(by, async (transaction) => {
      const changes = await updateRoster(transaction, by.organizerId, update);
      if (update.previewKey !== undefined && update.previewKey !== changes.key) {
        throw new Refusal(
          'conflict',
          'What this would do has changed since you looked, so nothing was saved. Check it, then save again.',
        );
      }
      return changes;
    });
  }

  /** Runs the very write that saving would, so a clean preview is not refused afterward. */
  previewUpdate(by: Actor, update: RosterUpdate): Promise<RosterChanges> {
    return this.database.preview(by.eventId, async (transaction) => {
      const before = await transaction.facts();
      const changes = await updateRoster(transaction, by.organizerId, update);
      checkInvariants(before, await transaction.facts());
      return changes;
    });
  }
}
