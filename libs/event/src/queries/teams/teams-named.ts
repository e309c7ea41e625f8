/** For the history: one team by its name, and several by their number. */
export function teamsNamed(teams: readonly { name: string }[]): { count: number; team: string } {
  return { count: teams.length, team: teams.length === 1 ? (teams[0]?.name ?? '') : '' };
}
