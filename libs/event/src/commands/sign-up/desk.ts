// The organizer's side of sign-up. No cap binds it.
import type { RequestAnswer, SeenChanges, SignUpChange, TeamListPublication } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Entry } from '../../model/sign-up-rows';
import type { Transaction } from '../../model/transaction';
import { askedIn, fieldsOf, requestOf, teamOrWaitlisted } from '../../queries/sign-up/entries';
import { heldTeams } from '../../queries/play/held-names';
import {
  applyChange,
  applyWithdrawal,
  checkNameIsFree,
  closeRequest,
  givePlaces,
  makeTeams,
} from './apply-entry';

export async function changeSignUp(
  transaction: Transaction,
  { divisionCaps = [], ...change }: SignUpChange,
): Promise<void> {
  const { event, divisions } = await transaction.facts();
  const { deadline = event.deadline ?? null, schoolCap = event.schoolCap ?? null } = change;
  const caps = divisionCaps.filter(
    ({ divisionId, cap }) => cap !== (found(divisions.get(divisionId), 'division').cap ?? null),
  );
  if (deadline !== (event.deadline ?? null))
    transaction.note(msg(deadline === null ? 'entry-history.noDeadline' : 'entry-history.deadline'));
  if (schoolCap !== (event.schoolCap ?? null) || caps.length > 0) transaction.note(msg('entry-history.caps'));
  await transaction.updateEvent({ deadline, schoolCap });
  for (const { divisionId, cap } of caps) await transaction.update('divisions', divisionId, { cap });
}

/** It is not in the history, and never goes back, so a stale desk marks nothing as new again. */
export async function markChangesSeen(transaction: Transaction, { number }: SeenChanges): Promise<void> {
  const { signUpSeen, lastAction } = await transaction.reader.event();
  await transaction.unjournaled.updateEvent({
    signUpSeen: Math.max(signUpSeen ?? 0, Math.min(number, lastAction)),
  });
}

export async function publishTeamList(
  transaction: Transaction,
  { names }: TeamListPublication,
): Promise<void> {
  const read = names && new Set(names);
  transaction.note(msg('entry-history.publishedList'));
  for (const { id, name } of heldTeams(await transaction.facts()))
    if (read?.has(name) ?? true) await transaction.update('teams', id, { heldName: null });
}

function findWaitlisted({ entries }: Facts, entryId: string): Entry {
  const entry = entries.get(entryId);
  if (entry?.kind !== 'waitlist') throw new Refusal('not-found', msg('event-refusals.notWaitlisted'));
  return entry;
}

export async function admitWaitlisted(transaction: Transaction, entryId: string): Promise<void> {
  const facts = await transaction.facts();
  const entry = findWaitlisted(facts, entryId);
  const { name } = fieldsOf(entry);
  checkNameIsFree(facts, name, entryId);
  transaction.note(msg('entry-history.admitted', { team: name }));
  await givePlaces(transaction, [entry]);
}

export async function removeWaitlisted(transaction: Transaction, entryId: string): Promise<void> {
  const entry = findWaitlisted(await transaction.facts(), entryId);
  transaction.note(msg('entry-history.offWaitlist', { team: fieldsOf(entry).name }));
  await transaction.remove('entries', [entry]);
}

/** Giving the same answer again changes nothing. */
export async function answerRequest(
  transaction: Transaction,
  requestId: string,
  { accept }: RequestAnswer,
): Promise<void> {
  const facts = await transaction.facts();
  const request = facts.entries.get(requestId);
  if (!request || request.kind === 'waitlist')
    throw new Refusal('not-found', msg('entry-refusals.noRequest'));
  if (request.state === (accept ? 'accepted' : 'declined')) return;
  if (request.state !== 'open') throw new Refusal('conflict', msg('event-refusals.requestAnswered'));
  const { kind, team } = requestOf(facts, request);
  const { id: schoolId, name: school } = found(facts.schools.get(request.schoolId), 'school');
  transaction.note(msg(accept ? 'entry-history.accepted' : 'entry-history.declined', { kind, team, school }));
  await closeRequest(transaction, request, accept);
  if (!accept) return;
  if (kind === 'add') {
    checkNameIsFree(facts, team);
    return makeTeams(transaction, [{ id: transaction.newId(), schoolId, ...fieldsOf(request) }]);
  }
  const target = found(teamOrWaitlisted(facts, request.teamId), 'team');
  await (kind === 'change'
    ? applyChange(transaction, target, askedIn(request))
    : applyWithdrawal(transaction, target));
}
