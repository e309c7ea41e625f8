// A coach's teams. Each command is given the school of the link, and finds nothing of any other.
import {
  LIMITS,
  type CoachOutcome,
  type CoachTeamChange,
  type EntryFields,
  type NewCoachTeam,
} from '@plunge/contracts';
import { messageOf, msg } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { dequal } from 'dequal';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Team } from '../../model/row-types';
import type { Entry, School } from '../../model/sign-up-rows';
import type { Transaction } from '../../model/transaction';
import { fullCap, nextInLine, placesLeft } from '../../queries/sign-up/caps';
import {
  askedIn,
  basisOf,
  fieldsOf,
  isWaitlisted,
  openRequests,
  requestAbout,
  signUpState,
  teamsAndWaitlisted,
  versionOf,
} from '../../queries/sign-up/entries';
import { isShared } from '../../queries/sign-up/schools';
import { hasBeenPaired } from '../teams/edit-teams';
import { applyChange, applyWithdrawal, checkNameIsFree, lastInLine, makeTeams } from './apply-entry';
import { ask } from './coach-requests';
import { ownSchool } from './own-school';

function divisionIdOf({ divisions }: Facts, given = ''): string {
  const matching =
    given === ''
      ? divisions.all
      : divisions.all.filter(({ id, name }) => id === given || nameKey(name) === nameKey(given));
  const [division, another] = matching;
  if (!division || another)
    throw new Refusal('bad-input', msg('entry-refusals.chooseDivision'), ['division']);
  return division.id;
}

function outcomeFor(team: Team | Entry): CoachOutcome {
  return { id: team.id, outcome: isWaitlisted(team) ? 'waitlisted' : 'entered' };
}

function hasWithdrawn(team: Team | Entry): boolean {
  return !isWaitlisted(team) && team.status === 'withdrawn';
}

function isOwnAlone(team: Team | Entry): boolean {
  return isWaitlisted(team) || !isShared(team);
}

function editable(facts: Facts, school: School, teamId: string): Team | Entry {
  const team = found(
    teamsAndWaitlisted(facts, school).find(({ id }) => id === teamId),
    'team',
  );
  if (!isOwnAlone(team)) throw new Refusal('forbidden', msg('entry-refusals.shared'));
  return team;
}

export async function enterTeam(
  transaction: Transaction,
  schoolId: string,
  { name, players, division, accessNeed = '' }: NewCoachTeam,
): Promise<CoachOutcome> {
  const { facts, school } = await ownSchool(transaction, schoolId);
  const fields = { name, players, divisionId: divisionIdOf(facts, division), accessNeed };
  const own = teamsAndWaitlisted(facts, school);
  const same = own.find((team) => isOwnAlone(team) && !hasWithdrawn(team) && dequal(fieldsOf(team), fields));
  if (same) return outcomeFor(same);
  checkNameIsFree(facts, name);
  if (own.length >= LIMITS.coachTeams)
    throw new Refusal('too-large', msg('entry-refusals.tooManyTeams', { most: LIMITS.coachTeams }));

  if (signUpState(facts, transaction.now) !== 'open') {
    const earlier = openRequests(facts).find(
      (each) => each.schoolId === schoolId && each.kind === 'add' && nameKey(each.teamName) === nameKey(name),
    );
    return ask(transaction, school, { kind: 'add', asked: fields, earlier });
  }
  const team = { id: transaction.newId(), schoolId, ...fields };
  if (!fullCap(facts, team)) {
    transaction.note(msg('entry-history.entered', { team: name }));
    await makeTeams(transaction, [team]);
    return { id: team.id, outcome: 'entered' };
  }
  transaction.note(msg('entry-history.waitlisted', { team: name }));
  await transaction.insert('entries', [
    {
      ...team,
      ...{ kind: 'waitlist', state: 'open', teamId: null, basis: null, teamName: name },
      position: lastInLine(transaction, facts),
      at: transaction.now,
    },
  ]);
  return { id: team.id, outcome: 'waitlisted' };
}

/** The given fields that differ from the team's. */
function differences(team: Team | Entry, given: Partial<EntryFields>): Partial<EntryFields> {
  const now: Record<string, unknown> = fieldsOf(team);
  return Object.fromEntries(Object.entries(given).filter(([field, value]) => !dequal(value, now[field])));
}

/** A move is refused rather than waitlisted, so that no team loses the place that it has. */
function checkMove(facts: Facts, team: Team | Entry, divisionId: string | undefined, isOpen: boolean): void {
  const division = facts.divisions.get(divisionId);
  if (!division || isWaitlisted(team)) return;
  if (hasBeenPaired(facts, team)) throw new Refusal('conflict', msg('entry-refusals.paired'), ['division']);
  if (isOpen && placesLeft(facts, division.id) === 0) {
    const said = msg('entry-refusals.divisionFull', { division: messageOf(division, 'name') });
    throw new Refusal('conflict', said, ['division']);
  }
}

export async function editOwnTeam(
  transaction: Transaction,
  schoolId: string,
  teamId: string,
  { version, name, players, division, accessNeed }: CoachTeamChange,
): Promise<CoachOutcome> {
  const { facts, school } = await ownSchool(transaction, schoolId);
  const team = editable(facts, school, teamId);
  if (hasWithdrawn(team)) throw new Refusal('conflict', msg('entry-refusals.withdrawn'));
  const isOpen = signUpState(facts, transaction.now) === 'open';
  const request = requestAbout(facts, teamId);
  // If sign-up has opened again, what was asked is saved with this edit, unless that would replace a later one.
  const earlier = !isOpen || request?.basis === basisOf(team) ? request : undefined;
  const asked = differences(team, {
    ...(earlier && askedIn(earlier)),
    ...(name !== undefined && { name }),
    ...(players && { players }),
    ...(division && { divisionId: divisionIdOf(facts, division) }),
  });
  const need = differences(team, accessNeed === undefined ? {} : { accessNeed });
  const isAsking = Object.keys(asked).length > 0;
  const isRepeat = earlier?.kind === 'change' ? dequal(asked, askedIn(earlier)) : !isAsking;
  if (version !== versionOf(facts, team) && !(isRepeat && need.accessNeed === undefined))
    throw new Refusal('conflict', msg('entry-refusals.changedMeanwhile'), ['version']);
  checkMove(facts, team, asked.divisionId, isOpen);
  if (asked.name !== undefined) checkNameIsFree(facts, asked.name, teamId);

  const direct = { ...(isOpen && asked), ...need };
  const was = fieldsOf(team).name;
  if (Object.keys(direct).length > 0) {
    transaction.note(
      direct.name === undefined
        ? msg('history.changedTeam', { team: was })
        : msg('history.renamedTeam', { team: was, name: direct.name }),
    );
    await applyChange(transaction, team, direct);
  }

  if (!isOpen && isAsking) return ask(transaction, school, { kind: 'change', team, asked, earlier });
  if (earlier?.kind === 'change') {
    transaction.note(msg('entry-history.canceled', { team: was }));
    await transaction.remove('entries', [earlier]);
  }
  const getsPlace = nextInLine(await transaction.facts()).some(({ id }) => id === teamId);
  return getsPlace ? { id: teamId, outcome: 'entered' } : outcomeFor(team);
}

/** Leaving the waitlist is never a request. */
export async function withdrawOwnTeam(
  transaction: Transaction,
  schoolId: string,
  teamId: string,
): Promise<CoachOutcome> {
  const { facts, school } = await ownSchool(transaction, schoolId);
  const team = editable(facts, school, teamId);
  if (hasWithdrawn(team)) return { id: teamId, outcome: 'withdrawn' };
  const earlier = requestAbout(facts, teamId);
  if (!isWaitlisted(team) && signUpState(facts, transaction.now) !== 'open')
    return ask(transaction, school, { kind: 'withdraw', team, asked: {}, earlier });
  const key = isWaitlisted(team) ? 'entry-history.offWaitlist' : 'entry-history.withdrew';
  transaction.note(msg(key, { team: fieldsOf(team).name }));
  await transaction.remove('entries', earlier ? [earlier] : []);
  await applyWithdrawal(transaction, team);
  return { id: teamId, outcome: 'withdrawn' };
}
