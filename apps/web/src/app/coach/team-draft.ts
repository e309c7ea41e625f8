// A team as it is being typed.
import type { CoachTeam, CoachTeamChange, CoachView, EntryFields, NewCoachTeam } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { namedAfterPlayer } from '@plunge/tournament/names';
import type { Fault } from './sending';

export interface TeamDraft {
  name: string;
  /** One on each line. */
  players: string;
  divisionId: string;
  accessNeed: string;
  /** A name that the coach has said is no student's. */
  clearedName?: string;
}

/** An edit, and what it began from. */
export interface TeamEdit {
  draft: TeamDraft;
  /** With the team's open request, if it has one. */
  began: TeamDraft;
  team: CoachTeam;
}

const FIELDS = ['name', 'players', 'divisionId', 'accessNeed'] as const;

export const BLANK: TeamDraft = { name: '', players: '', divisionId: '', accessNeed: '' };

export function draftOf({ name, players, divisionId, accessNeed }: EntryFields): TeamDraft {
  return { name, players: players.join('\n'), divisionId, accessNeed };
}

/** Commas part the names only on a lone line, since a list may have "Ruiz, Ana" on each. */
export function playersIn(typed: string): string[] {
  return typed
    .split(/[\n;]/.test(typed.trim()) ? /[\n;]/ : /[,\t]/)
    .map((name) => name.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

function asRequested(team: CoachTeam, { requests }: CoachView): EntryFields {
  const open = requests.find(({ teamId, state }) => teamId === team.id && state === 'open');
  return { ...team, ...open?.asked };
}

export function editOf(team: CoachTeam, view: CoachView): TeamEdit {
  const began = draftOf(asRequested(team, view));
  return { team, began, draft: { ...began, ...(team.namedAfterPlayer && { clearedName: team.name }) } };
}

/** The edit, begun again from the team as it is now. What the coach has typed stays. */
export function rebased({ draft, began }: TeamEdit, team: CoachTeam, view: CoachView): TeamEdit {
  const fresh = editOf(team, view);
  for (const field of FIELDS) if (draft[field] !== began[field]) fresh.draft[field] = draft[field];
  return { ...fresh, draft: { clearedName: draft.clearedName, ...fresh.draft } };
}

function changedFields(old: TeamDraft, after: EntryFields): Partial<EntryFields> {
  const now = draftOf(after);
  return Object.fromEntries(FIELDS.filter((at) => old[at] !== now[at]).map((at) => [at, after[at]]));
}

/** What others have changed since the edit began, in the team or in its request. */
export function changedSince(edit: TeamEdit, team: CoachTeam, view: CoachView): Partial<EntryFields> {
  return {
    ...changedFields(edit.began, asRequested(team, view)),
    ...changedFields(draftOf(edit.team), team),
  };
}

export function newTeamOf({ name, players, divisionId, accessNeed }: TeamDraft): NewCoachTeam {
  return { name, players: playersIn(players), division: divisionId || undefined, accessNeed };
}

/** Only what the coach has touched. */
export function changeOf({ draft, began, team }: TeamEdit): CoachTeamChange {
  return {
    version: team.version,
    ...(draft.name !== began.name && { name: draft.name }),
    ...(draft.players !== began.players && { players: playersIn(draft.players) }),
    ...(draft.divisionId !== began.divisionId && { division: draft.divisionId }),
    ...(draft.accessNeed !== began.accessNeed && { accessNeed: draft.accessNeed }),
  };
}

export function hasStudentsName(draft: TeamDraft, schoolmates: readonly string[], school: string): boolean {
  return namedAfterPlayer(draft.name, [...playersIn(draft.players), ...schoolmates], school);
}

/** What must be put right before the team is sent. The server checks the rest. */
export function faultIn(
  draft: TeamDraft,
  schoolmates: readonly string[],
  view: CoachView,
): Fault | undefined {
  if (draft.name.trim() === '') return { field: 'name', said: msg('coach.nameMissing') };
  if (draft.clearedName !== draft.name && hasStudentsName(draft, schoolmates, view.school.name))
    return { field: 'name', said: msg('coach.nameNotSent') };
  if (view.divisions.length > 1 && !view.divisions.some(({ id }) => id === draft.divisionId))
    return { field: 'division', said: msg('coach.divisionMissing') };
  return undefined;
}
