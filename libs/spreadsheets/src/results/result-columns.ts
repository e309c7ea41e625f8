export const RESULT_HEADERS = {
  round: 'Round',
  a: 'Team A',
  b: 'Team B',
  pointsA: 'Points A',
  pointsB: 'Points B',
  note: 'Note',
} as const;
export type ResultField = keyof typeof RESULT_HEADERS;

const POINTS = '(points|point|pts|score|scores)';
const points = (side: string): RegExp => new RegExp(`^(${POINTS}(team)?${side}|(team)?${side}${POINTS})$`);

const PATTERNS: [ResultField, RegExp][] = [
  ['round', /^(round|rnd|rd)(number|no|num)?$/],
  ['a', /^(team[a1](name)?|a|home(team)?|firstteam)$/],
  ['b', /^(team[b2](name)?|b|away(team)?|secondteam|opponent)$/],
  ['pointsA', points('(a|1|home)')],
  ['pointsB', points('(b|2|away|opponent)')],
  ['note', /^notes?$/],
];
/** Headers that do not say their side, as in "Team, Points, Team, Points": the first is A's, the second B's. */
const UNSIDED: [ResultField[], RegExp][] = [
  [['a', 'b'], /^team(name)?$/],
  [['pointsA', 'pointsB'], new RegExp(`^${POINTS}$`)],
];

export function resultFields(keys: readonly string[]): (ResultField | null)[] {
  const fields = keys.map((key) => PATTERNS.find(([, pattern]) => pattern.test(key))?.[0] ?? null);
  for (const [sides, pattern] of UNSIDED) {
    const open = sides.filter((side) => !fields.includes(side));
    // With Team B on the left, the first points column is its own.
    if (open[0] === 'pointsA' && fields.indexOf('b') < fields.indexOf('a')) open.reverse();
    keys.forEach((key, index) => {
      if (pattern.test(key)) fields[index] = open.shift() ?? null;
    });
  }
  return fields;
}

export function resultHeaderScore(keys: readonly string[]): number {
  const known = new Set(resultFields(keys).filter((field) => field !== null)).size;
  return known < 2 ? 0 : known;
}
