import type { FieldChange, NewTeam, TeamChange } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';

export interface Circumstances {
  /** Whether any team of the list has some. A list of names alone says nothing about the rest. */
  listsSchools: boolean;
  listsPlayers: boolean;
  /** The one that the team is in now. */
  division: Message;
  /** The list names that division, in any language. */
  listedInIt: boolean;
  /** The team has been in a published round. */
  paired: boolean;
  /** The event's players have been erased. */
  erased: boolean;
}

export interface Comparison {
  change: TeamChange;
  changes: FieldChange[];
  notes: Message[];
}

const FIELDS = ['name', 'schools', 'division', 'players', 'status'] as const;

function differ(one: readonly string[], other: readonly string[]): boolean {
  return JSON.stringify([...one].sort()) !== JSON.stringify([...other].sort());
}

/** What a row of a revised list changes about its team, and what it may not. */
export function compareTeam(team: NewTeam, listed: NewTeam, given: Circumstances): Comparison {
  const change: TeamChange = {};
  const notes: Message[] = [];
  if (listed.name !== team.name) change.name = listed.name;
  if (given.listsSchools && differ(team.schools, listed.schools)) change.schools = listed.schools;

  if (listed.division !== '' && !given.listedInIt) {
    if (given.paired) notes.push(msg('effects.staysInDivision', { division: given.division }));
    else change.division = listed.division;
  }
  if (given.listsPlayers && differ(team.players, listed.players)) {
    if (given.erased && team.players.length === 0) notes.push(msg('effects.playersErased'));
    else change.players = listed.players;
  }
  // A blank status reads as "expected", and must not undo a check-in or a withdrawal.
  if (listed.status !== 'expected' && listed.status !== team.status) change.status = listed.status;
  else if (listed.status === 'expected' && team.status === 'withdrawn')
    notes.push(msg('effects.staysWithdrawn'));

  const changes = FIELDS.flatMap((field) => {
    const to = change[field];
    return to === undefined ? [] : { field, from: [team[field]].flat(), to: [to].flat() };
  });
  return { change, changes, notes };
}
