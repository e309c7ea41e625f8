export type TeamField = 'team' | 'school' | 'division' | 'players' | 'status';

/**
 * Headers for the team, the surest first. A bare "Name" is last: beside any of the others it is a child's or
 * a coach's, and a team's name is public.
 */
const TEAM_HEADERS = [
  /^(teams?names?|nameof(the|your)?team)$/,
  /^(team|equipo)$/,
  /^(whatis|whats|enter)?(the|your)?teams?name$/,
  /^(teams|squad|squadname)$/,
  /^names?$/,
];
const SCHOOL =
  /^(nameof|your|home|team)?(school|affiliation|organi[sz]ation|org|institution|club|escuela)s?(names?)?\d*$/;
const PLAYERS =
  /^(team|nameof|namesof)?((player|member|student|participant|pupil|kid|child|children)s?\d*(names?)?\d*|roster)$/;
const DIVISION = /^(team)?(division|div|category|level|skilllevel|agegroup|section)(name)?$/;
const STATUS = /^(team|checkin)?(status|attendance)$/;
const ABOUT_A_PERSON =
  /^(age|dob|dateofbirth|birth.*|parent.*|guardian.*|(first|last|sur)name|gender|homeroom)$/;

function teamRank(keys: readonly string[]): number {
  return TEAM_HEADERS.findIndex((header) => keys.some((key) => header.test(key)));
}

/** Schools and players may fill several columns. Two columns for the team are left for the reader to refuse. */
export function teamFields(keys: readonly string[]): (TeamField | null)[] {
  const team = TEAM_HEADERS[teamRank(keys)];
  const division = keys.findIndex((key) => DIVISION.test(key));
  const status = keys.findIndex((key) => STATUS.test(key));
  return keys.map((key, index) => {
    if (team?.test(key)) return 'team';
    if (SCHOOL.test(key)) return 'school';
    if (PLAYERS.test(key)) return 'players';
    if (index === division) return 'division';
    return index === status ? 'status' : null;
  });
}

/** A sure team header outranks a bare "Name", whatever stands beside each. Then more known headers win. */
export function teamHeaderScore(keys: readonly string[]): number {
  const rank = teamRank(keys);
  if (rank < 0) return 0;
  const known = new Set(teamFields(keys).filter((field) => field !== null)).size;
  const sure = known > 1 && rank < TEAM_HEADERS.length - 1;
  return (sure ? 1_000 : 0) + 100 * known + 10 * Math.min(keys.filter(Boolean).length, 2) - rank;
}

export function mayListChildren(keys: readonly string[]): boolean {
  return teamRank(keys) === TEAM_HEADERS.length - 1 && keys.some((key) => ABOUT_A_PERSON.test(key));
}
