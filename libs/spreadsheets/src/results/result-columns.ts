export type ResultField =
  'round' | 'a' | 'b' | 'pointsA' | 'pointsB' | 'score' | 'winner' | 'note' | 'details';

const POINTS = '(points|point|pts|score|scores|puntos|puntaje|marcador)';
const points = (side: string): RegExp =>
  new RegExp(`^(${POINTS}(team|(del)?equipo|del?)?${side}|(team|equipo)?${side}${POINTS})$`);

const PATTERNS: [ResultField, RegExp][] = [
  ['round', /^((round|rnd|rd)(number|no|num)?|(numero(de)?)?ronda)$/],
  ['a', /^(team[a1](name)?|a|home(team)?|firstteam|equipo[a1]|(equipo)?local)$/],
  ['b', /^(team[b2](name)?|b|away(team)?|secondteam|opponent|equipo[b2]|(equipo)?visitante|rival|oponente)$/],
  ['pointsA', points('(a|1|home|local)')],
  ['pointsB', points('(b|2|away|opponent|visitante|rival|oponente)')],
  ['note', /^not[ae]s?$/],
  ['details', /^(stagedetails|detallesde(la)?etapa)$/],
];
/** Headers that do not say their side, as in "Team, Points, Team, Points": the first is A's, the second B's. */
const UNSIDED: [ResultField[], RegExp][] = [
  [['a', 'b'], /^(team(name)?|equipo)$/],
  [['pointsA', 'pointsB'], new RegExp(`^${POINTS}$`)],
];
/** The surest first. */
const ONE_CELL = [
  new RegExp(`^(final|match|game)?${POINTS}(ab|12|final)?$`),
  /^((final|match|game)?results?|resultado(final)?)$/,
];
const WINNER =
  /^(winner|winningteam|wonby|(final|match|game)?results?|outcome|(equipo)?ganador|resultado(final)?)$/;
/** Where there is no Note, a forfeit may be written under one of these. */
const LIKE_NOTE = /^(comments?|remarks?|status|comentarios?|observaciones|estado)$/;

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
  claimOneCellScore(keys, fields);
  const likeNote = keys.findIndex((key) => LIKE_NOTE.test(key));
  if (likeNote >= 0 && !fields.includes('note')) fields[likeNote] = 'note';
  return fields;
}

/** Where no column is one side's own, a lone Score or Result has both. A column that names the winner then checks their order. */
function claimOneCellScore(keys: readonly string[], fields: (ResultField | null)[]): void {
  const sided = fields.flatMap((field, index) => (field === 'pointsA' || field === 'pointsB' ? index : []));
  const score = ONE_CELL.map((pattern) => keys.findIndex((key) => pattern.test(key))).find(
    (index) => index >= 0,
  );
  if (score === undefined || sided.some((index) => index !== score)) return;
  fields[score] = 'score';
  const winner = keys.findIndex((key, index) => index !== score && WINNER.test(key));
  if (winner >= 0) fields[winner] = 'winner';
}

export function resultHeaderScore(keys: readonly string[]): number {
  const known = new Set(resultFields(keys).filter((field) => field !== null)).size;
  return known < 2 ? 0 : known;
}
