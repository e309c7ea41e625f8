import type { DeskRequest, DeskSchool, SignUpView } from '@plunge/contracts';
import { namedAfterPlayer } from '@plunge/tournament/names';
import type { Facts } from '../../model/facts';
import type { Team } from '../../model/row-types';
import type { Entry, School } from '../../model/sign-up-rows';
import { knownLanguage } from '../../model/stored-language';
import { settingsOf } from '../planning/plan-check';
import { tablesNeeded } from '../play/room';
import { byName } from '../public/public-rounds';
import { entered, fullCap, placesLeft, waitsFor } from './caps';
import { basisOf, fieldsOf, openRequests, requestOf, teamOrWaitlisted, waitlistOf } from './entries';
import { hasStarted, heldTeams } from '../play/held-names';
import { monitorsOf, teamsOf } from './schools';

function playersIn(teams: readonly Team[]): number {
  return teams.reduce((sum, { players }) => sum + players.length, 0);
}

function deskSchool(facts: Facts, school: School): DeskSchool {
  const teams = entered(teamsOf(facts, school));
  return {
    id: school.id,
    name: school.name,
    contacts: school.contacts ?? [],
    language: knownLanguage(school.language),
    cap: school.cap ?? null,
    answeredAt: school.answeredAt ?? null,
    changed: (school.lastAction ?? 0) > (facts.event.signUpSeen ?? 0),
    teamIds: teams.map(({ id }) => id),
    players: playersIn(teams),
    waitlisted: facts.entries.where('schoolId', school.id).filter(({ kind }) => kind === 'waitlist').length,
    monitors: monitorsOf(facts, school).length,
  };
}

function overCap(facts: Facts, entry: Entry): DeskRequest['overCap'] {
  if (entry.kind === 'add') return fullCap(facts, entry);
  const team = facts.teams.get(entry.teamId);
  const moves = team && entry.divisionId !== null && entry.divisionId !== team.divisionId;
  return moves && placesLeft(facts, entry.divisionId ?? '') === 0 ? 'division' : null;
}

function deskRequest(facts: Facts, entry: Entry): DeskRequest {
  const { id, kind, at, teamId, team, asked } = requestOf(facts, entry);
  const target = teamOrWaitlisted(facts, teamId);
  const current = target ? fieldsOf(target) : null;
  const { name = '', players = [] } = { ...current, ...asked };
  return {
    ...{ id, kind, at, teamId, team, asked, current },
    schoolId: entry.schoolId,
    changedSince: target !== undefined && entry.basis !== null && entry.basis !== basisOf(target),
    overCap: overCap(facts, entry),
    namedAfterPlayer:
      kind !== 'withdraw' && namedAfterPlayer(name, players, facts.schools.get(entry.schoolId)?.name),
  };
}

export function signUpView(facts: Facts): SignUpView {
  const { event, schools, teams } = facts;
  const waitlist = waitlistOf(facts);
  return {
    deadline: event.deadline ?? null,
    schoolCap: event.schoolCap ?? null,
    started: hasStarted(facts),
    schools: schools.all.map((school) => deskSchool(facts, school)).sort(byName),
    divisions: facts.divisions.all.map(({ id, name, nameMessage, cap }) => ({
      ...{ id, name, ...(nameMessage && { nameMessage }) },
      cap: cap ?? null,
      teams: entered(teams.where('divisionId', id)).length,
      waitlisted: waitlist.filter(({ divisionId }) => divisionId === id).length,
    })),
    waitlist: waitlist.map((entry) => ({
      ...{ id: entry.id, schoolId: entry.schoolId, at: entry.at, ...fieldsOf(entry) },
      waitsFor: waitsFor(facts, entry) ?? 'organizer',
    })),
    requests: openRequests(facts).map((entry) => deskRequest(facts, entry)),
    held: heldTeams(facts).map(({ id, name, players, schools: [school] }) => ({
      ...{ id, name },
      namedAfterPlayer: namedAfterPlayer(name, players, school),
    })),
    lastChange: schools.all.reduce((last, { lastAction }) => Math.max(last, lastAction ?? 0), 0),
    seen: event.signUpSeen ?? 0,
    totals: {
      teams: entered(teams.all).length,
      players: playersIn(entered(teams.all)),
      monitors: facts.monitors.all.length,
      tablesNeeded: tablesNeeded(facts),
      tables: event.tablesLimited ? facts.tables.where('inUse', true).length : null,
      cardSets: settingsOf(facts)?.cardSets ?? null,
    },
  };
}
