/** A pairing rule that a draft breaks. It is `forced` if the best pairing breaks that rule as often. */
export type Breach = { teams: string[]; forced?: boolean } & (
  | { rule: 'rematch'; rounds: number[] }
  | { rule: 'same-school'; school: string }
  | { rule: 'dead-end'; round: number }
  | { rule: 'forbidden' | 'second-bye' | 'high-bye' | 'left-out' | 'placed-twice' | 'not-playing' }
);

const NO_CLEAN_ROUND = 'Every way to pair this round has a rematch or a forbidden pair.';
const WHY_FORCED: Partial<Record<Breach['rule'], string>> = {
  rematch: NO_CLEAN_ROUND,
  forbidden: NO_CLEAN_ROUND,
  'second-bye': 'Giving it to one of them would force a rematch or a forbidden pair.',
  'same-school': 'No pairing has fewer such matches, unless it breaks a more important rule.',
};

export function describeBreach(breach: Breach, nameOf: (id: string) => string): string {
  const what = whatIsWrong(breach, listed(breach.teams.map(nameOf)));
  const why = breach.forced && WHY_FORCED[breach.rule];
  return why ? `${what} ${why}` : what;
}

function whatIsWrong(breach: Breach, teams: string): string {
  switch (breach.rule) {
    case 'rematch':
      return `Rematch: ${teams} already met in ${breach.rounds.length > 1 ? 'rounds' : 'round'} ${listed(breach.rounds.map(String))}.`;
    case 'forbidden':
      return `${teams} are paired, though you asked to keep them apart.`;
    case 'second-bye':
      return `Another bye for ${teams}, though other teams have had fewer (a win by forfeit counts as one).`;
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
