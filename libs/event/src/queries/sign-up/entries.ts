// Waitlisted teams and requests, as the commands and both views read them.
import type { CoachRequest, CoachView, EntryFields } from '@plunge/contracts';
import { wallTime } from '@plunge/tournament/wall-time';
import { digest } from '../../model/digest';
import type { Facts } from '../../model/facts';
import type { Team } from '../../model/row-types';
import type { Entry, School } from '../../model/sign-up-rows';
import { dateOf } from '../details/event-details';
import { hasStarted } from '../play/held-names';
import { teamsOf } from './schools';

export function signUpState(facts: Facts, now: number): CoachView['state'] {
  if (hasStarted(facts)) return 'started';
  return now >= (facts.event.deadline ?? Infinity) ? 'closed' : 'open';
}

/** From the event's day on. An event with no date is not held before the day of its deadline. */
export function isCheckInOpen(facts: Facts, now: number): boolean {
  const { deadline = null, timeZone } = facts.event;
  const first = dateOf(facts.event) ?? wallTime(deadline ?? now, timeZone).date;
  return hasStarted(facts) || wallTime(now, timeZone).date >= first;
}

export function waitlistOf({ entries }: Facts): readonly Entry[] {
  return entries.where('kind', 'waitlist');
}

export function openRequests({ entries }: Facts): Entry[] {
  return entries.where('state', 'open').filter(({ kind }) => kind !== 'waitlist');
}

export function isWaitlisted(team: Team | Entry): team is Entry {
  return 'kind' in team;
}

export function teamOrWaitlisted({ teams, entries }: Facts, id: string | null): Team | Entry | undefined {
  const entry = entries.get(id);
  return teams.get(id) ?? (entry?.kind === 'waitlist' ? entry : undefined);
}

export function teamsAndWaitlisted(facts: Facts, school: School): (Team | Entry)[] {
  return [...teamsOf(facts, school), ...waitlistOf(facts).filter(({ schoolId }) => schoolId === school.id)];
}

export function fieldsOf({ name, players, divisionId, accessNeed }: Team | Entry): EntryFields {
  return {
    name: name ?? '',
    players: players ?? [],
    divisionId: divisionId ?? '',
    accessNeed: accessNeed ?? '',
  };
}

/** A team has at most one. */
export function requestAbout(facts: Facts, teamId: string): Entry | undefined {
  return facts.entries.where('teamId', teamId)[0];
}

/** It covers only what a coach can edit or has asked for, so a check-in or a place off the waitlist outdates no edit. */
export function versionOf(facts: Facts, team: Team | Entry): string {
  const request = requestAbout(facts, team.id);
  return digest(JSON.stringify([fieldsOf(team), request?.kind, request && askedIn(request)]));
}

/** What a request rests on. An access need is never part of one. */
export function basisOf(team: Team | Entry): string {
  return digest(JSON.stringify({ ...fieldsOf(team), accessNeed: '' }));
}

export function askedIn({ name, players, divisionId, accessNeed }: Entry): Partial<EntryFields> {
  return {
    ...(name !== null && { name }),
    ...(players !== null && { players }),
    ...(divisionId !== null && { divisionId }),
    ...(accessNeed !== null && { accessNeed }),
  };
}

export function requestOf(facts: Facts, entry: Entry): CoachRequest {
  const { id, kind, state, at, teamId, teamName } = entry;
  const team = teamOrWaitlisted(facts, teamId)?.name ?? teamName;
  return { id, kind: kind as CoachRequest['kind'], state, at, teamId, team, asked: askedIn(entry) };
}
