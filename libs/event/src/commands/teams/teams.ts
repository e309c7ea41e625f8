import type {
  ChosenTeams,
  NewTeams,
  RosterChanges,
  RosterUpdate,
  TeamChange,
  TeamsMove,
} from '@plunge/contracts';
import { messageOf, msg, type Message } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import { checkAsPreviewed, found } from '../../model/refusal';
import type { Team } from '../../model/row-types';
import { Transaction } from '../../model/transaction';
import { checkInvariants } from '../../queries/invariants/check-invariants';
import { divisionNamed } from '../../queries/teams/division-named';
import { teamsNamed } from '../../queries/teams/teams-named';
import { changeTeams, removeTeams } from './edit-teams';
import { checkNamesAreFree, enroll } from './enroll';
import { updateRoster } from './update-roster';

function chosen({ teams }: Facts, teamIds: readonly string[]): Team[] {
  return [...new Set(teamIds)].map((id) => found(teams.get(id), 'team'));
}

function describeChange(team: Team, { name = team.name, status = team.status }: TeamChange): Message {
  if (name !== team.name) return msg('history.renamedTeam', { team: team.name, name });
  if (team.status === 'withdrawn' && status !== 'withdrawn') return msg('history.reinstated', { team: name });
  return status === team.status
    ? msg('history.changedTeam', { team: name })
    : msg(`history.marked.${status}`, { team: name, count: 1 });
}

export function addTeams(transaction: Transaction, { teams }: NewTeams): Promise<void> {
  transaction.note(msg('history.addedTeams', teamsNamed(teams)));
  return enroll(transaction, teams);
}

export async function changeTeam(
  transaction: Transaction,
  teamId: string,
  change: TeamChange,
): Promise<void> {
  const facts = await transaction.facts();
  const team = found(facts.teams.get(teamId), 'team');
  checkNamesAreFree(
    facts.teams.all.filter((other) => other !== team),
    [change.name ?? team.name],
  );
  transaction.note(describeChange(team, change));
  await changeTeams(transaction, [{ team, change }]);
}

export async function moveTeams(transaction: Transaction, { teamIds, division }: TeamsMove): Promise<void> {
  const facts = await transaction.facts();
  const there = divisionNamed(facts, division);
  const teams = chosen(facts, teamIds).filter(({ divisionId }) => divisionId !== there?.id);
  transaction.note(
    msg('history.movedTeams', {
      ...teamsNamed(teams),
      division: there ? messageOf(there, 'name') : division,
    }),
  );
  await changeTeams(
    transaction,
    teams.map((team) => ({ team, change: { division } })),
  );
}

export async function removeChosenTeams(transaction: Transaction, { teamIds }: ChosenTeams): Promise<void> {
  const teams = chosen(await transaction.facts(), teamIds);
  transaction.note(msg('history.removedTeams', teamsNamed(teams)));
  await removeTeams(transaction, teams);
}

export async function saveRosterUpdate(
  transaction: Transaction,
  update: RosterUpdate,
): Promise<RosterChanges> {
  const changes = await updateRoster(transaction, update);
  checkAsPreviewed(update.previewKey, () => changes.key);
  return changes;
}

/** Runs the same write that saving would, so a clean preview is not refused afterward. */
export async function previewRosterUpdate(
  transaction: Transaction,
  update: RosterUpdate,
): Promise<RosterChanges> {
  const before = await transaction.facts();
  const changes = await updateRoster(transaction, update);
  checkInvariants(before, await transaction.facts());
  return changes;
}
