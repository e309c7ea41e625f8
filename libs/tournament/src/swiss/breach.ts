/** A pairing rule that a draft breaks. `teams` are the teams concerned. */
export type Breach = { teams: string[] } & (
  | { rule: 'rematch'; rounds: number[] }
  | { rule: 'same-school'; school: string }
  | { rule: 'dead-end'; round: number }
  | { rule: 'forbidden' | 'second-bye' | 'high-bye' | 'left-out' | 'placed-twice' | 'not-playing' }
);

export function describeBreach(breach: Breach, nameOf: (id: string) => string): string {
  const teams = listed(breach.teams.map(nameOf));
  switch (breach.rule) {
    case 'rematch':
      return `Rematch: ${teams} already met in ${breach.rounds.length > 1 ? 'rounds' : 'round'} ${listed(breach.rounds.map(String))}.`;
    case 'forbidden':
      return `${teams} are paired, though you asked to keep them apart.`;
    case 'second-bye':
      return `Another bye for ${teams}, though other teams have had fewer. A win by forfeit counts as a bye.`;
    case 'dead-end':
      return `These matches may force a rematch, a forbidden pair or an extra bye by round ${breach.round}. Another pairing avoids that.`;
    case 'same-school':
      return `Same school: ${teams} are both from ${breach.school}.`;
    case 'high-bye':
      return `The bye goes to ${teams}, though a team with fewer points could have it.`;
    case 'left-out':
      return `There is no match or bye for ${teams}.`;
    case 'placed-twice':
      return `This round has ${teams} in more than one place.`;
    case 'not-playing':
      return `This round includes ${teams}, a team that is late, withdrawn or not in this stage.`;
  }
}

function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}
