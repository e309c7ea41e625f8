// What follows from any write, an undo included. It is journaled with that write, so undoing the one undoes the other.
import { msg } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Entry } from '../../model/sign-up-rows';
import type { Transaction } from '../../model/transaction';
import { nextInLine, teamNamed } from '../../queries/sign-up/caps';
import {
  fieldsOf,
  isWaitlisted,
  openRequests,
  teamOrWaitlisted,
  waitlistOf,
} from '../../queries/sign-up/entries';
import { belongsTo } from '../../queries/sign-up/schools';
import { teamsNamed } from '../../queries/teams/teams-named';
import { followTeams } from '../teams/school-rows';
import { closeRequest, givePlaces } from './apply-entry';

/** The desk has entered the same team itself, as from the school's spreadsheet. */
function isEntered(facts: Facts, { name, schoolId }: Entry): boolean {
  const [team, school] = [teamNamed(facts, name ?? ''), facts.schools.get(schoolId)];
  return team !== undefined && school !== undefined && team.status !== 'withdrawn' && belongsTo(team, school);
}

/** What the coach typed fills the blanks of the team that the desk entered. A spreadsheet has no access needs. */
async function fillBlanks(transaction: Transaction, entry: Entry): Promise<void> {
  const team = found(teamNamed(await transaction.facts(), entry.name ?? ''), 'team');
  const { players, accessNeed } = fieldsOf(entry);
  const change = {
    ...(team.players.length === 0 && players.length > 0 && { players }),
    ...(!team.accessNeed && accessNeed && { accessNeed }),
  };
  if (Object.keys(change).length > 0) await transaction.update('teams', team.id, change);
}

/** Closes what the desk's own work has answered, or made pointless. */
async function closeOvertaken(transaction: Transaction): Promise<void> {
  const before = await transaction.facts();
  const entered = waitlistOf(before).filter((entry) => isEntered(before, entry));
  for (const entry of entered) await fillBlanks(transaction, entry);
  await transaction.remove('entries', entered);
  const facts = await transaction.facts();
  for (const request of openRequests(facts)) {
    const [team, school] = [teamOrWaitlisted(facts, request.teamId), facts.schools.get(request.schoolId)];
    if (request.kind === 'add') {
      if (!isEntered(facts, request)) continue;
      await fillBlanks(transaction, request);
      await closeRequest(transaction, request, true);
    } else if (!team || (!isWaitlisted(team) && team.status === 'withdrawn')) {
      await closeRequest(transaction, request, request.kind === 'withdraw');
    } else if (!isWaitlisted(team) && school && !belongsTo(team, school, { alone: true })) {
      await closeRequest(transaction, request, false);
    }
  }
}

async function fillPlaces(transaction: Transaction): Promise<void> {
  const next = nextInLine(await transaction.facts());
  if (next.length === 0) return;
  transaction.note(
    msg('entry-history.gotPlaces', teamsNamed(next.map(({ name }) => ({ name: name ?? '' })))),
  );
  await givePlaces(transaction, next);
}

export async function settleSignUp(transaction: Transaction, before: Facts): Promise<void> {
  const { teams, schools, entries } = await transaction.facts();
  if (teams !== before.teams || schools !== before.schools) await followTeams(transaction);
  if (entries.all.length === 0) return;
  await closeOvertaken(transaction);
  await fillPlaces(transaction);
}

/** For a write whose actor is a school. */
export async function noteAnswer(transaction: Transaction, schoolId: string): Promise<void> {
  const { lastAction } = await transaction.reader.event();
  await transaction.unjournaled.update('schools', schoolId, {
    answeredAt: transaction.now,
    implied: null,
    ...(lastAction === transaction.version && { lastAction }),
  });
}
