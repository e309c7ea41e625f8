// What a coach may do whatever the deadline. None of it touches a published round.
import { LIMITS, type CoachCheckIn, type Created, type Volunteer } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { found, Refusal } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';
import { isRemovable } from '../../queries/sign-up/coach-view';
import { isCheckInOpen } from '../../queries/sign-up/entries';
import { hasStarted } from '../../queries/play/held-names';
import { monitorsOf, teamsOf } from '../../queries/sign-up/schools';
import { addMonitors, removeMonitor } from '../play/monitors';
import { checkIn } from '../teams/check-in';
import { ownSchool } from './own-school';

/** It changes nothing. Any write by a school counts as its answer. */
export async function confirmEntry(transaction: Transaction, schoolId: string): Promise<void> {
  await ownSchool(transaction, schoolId);
}

/** Taking a check-in back leaves a team that the desk marked as late as it is. */
export async function checkInOwnTeams(
  transaction: Transaction,
  schoolId: string,
  { teamIds, status }: CoachCheckIn,
): Promise<void> {
  const { facts, school } = await ownSchool(transaction, schoolId);
  const own = new Map(teamsOf(facts, school).map((team) => [team.id, team]));
  const changing = teamIds.filter(
    (id) => found(own.get(id), 'team').status === 'present' || status === 'present',
  );
  if (status === 'present' && !isCheckInOpen(facts, transaction.now))
    throw new Refusal('conflict', msg('entry-refusals.tooEarly'));
  await checkIn(transaction, { teamIds: changing, status });
}

/** Once play has begun, it is for the desk to give them a table. */
export async function addVolunteer(
  transaction: Transaction,
  schoolId: string,
  { name }: Volunteer,
): Promise<Created> {
  const { facts, school } = await ownSchool(transaction, schoolId);
  const own = monitorsOf(facts, school);
  const namesake = facts.monitors.all.find((monitor) => nameKey(monitor.name) === nameKey(name));
  if (namesake && own.includes(namesake)) return { id: namesake.id };
  if (namesake) throw new Refusal('conflict', msg('entry-refusals.monitorNameTaken'), ['name']);
  if (own.length >= LIMITS.coachMonitors)
    throw new Refusal('too-large', msg('entry-refusals.tooManyMonitors', { most: LIMITS.coachMonitors }));
  await addMonitors(
    transaction,
    { monitors: [{ name, schools: [school.name] }] },
    { seat: !hasStarted(facts) },
  );
  return { id: found((await transaction.facts()).monitors.all.at(-1), 'monitor').id };
}

export async function removeVolunteer(
  transaction: Transaction,
  schoolId: string,
  monitorId: string,
): Promise<void> {
  const { facts, school } = await ownSchool(transaction, schoolId);
  const monitor = found(
    monitorsOf(facts, school).find(({ id }) => id === monitorId),
    'monitor',
  );
  if (!isRemovable(facts, monitor)) throw new Refusal('conflict', msg('entry-refusals.monitorNeeded'));
  await removeMonitor(transaction, monitorId);
}
