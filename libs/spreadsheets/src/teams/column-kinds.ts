// Not translated: these words are matched, and never shown.
import { headerKey } from '../header';

/** What a header says that its column holds. */
export type ColumnKind =
  | 'team'
  /** A bare "Name", which may be a team's or a person's. */
  | 'name'
  | 'school'
  | 'division'
  | 'status'
  /** A column of ticks for those who have canceled. */
  | 'canceled'
  | 'timestamp'
  | 'class'
  /** A fact about a person, such as a grade or an age. */
  | 'personal'
  | 'person'
  | 'people'
  | 'captain'
  | 'given'
  | 'surname';

/** Headers for the team, the surest first. */
const TEAM_HEADERS = [
  /^(teams?names?|name(of)?(the|your)?team|nombre(del?)?equipo)$/,
  /^(team|equipo)$/,
  /^(whatis|whats|enter)?(the|your)?teams?name$/,
  /^(teams|equipos|squad|squadname)$/,
];
/** These name the team where nothing else does. */
const TEAM_LABEL = /^(team(number|no|id|letter|color|assignment)|assignedteam|groupname|numero(de)?equipo)$/;

const ONE =
  'player|member|teammate|partner|student|participant|pupil|kid|child|scholar|learner|competitor|contestant|substitute|alternate|jugadora?|integrante|miembro|alumn[oa]|estudiante|participante';
const CAPTAIN = '(co|vice)?(captain|leader|capitana?|lider)';
const FULL =
  '(full|first(and)?last|legal|preferred)?names?|nombres?(completos?|y?apellidos?)?|apellidos?y?nombres?|lastfirst(name)?';
const GIVEN = '(legal)?(first|given|fore|f)name|primernombre|nombre(de)?pila';
const SURNAME = '(legal)?(last|family|sur|l)name|lastinitial|(primer)?apellidos?';
const ORDINAL =
  'first|second|third|fourth|fifth|\\d(st|nd|rd|th)|other|additional|alternate|primer|segund[oa]|tercer|cuart[oa]|otr[oa]s';
const NUMBER = '((number|no)?\\d+|one|two|three|four|five|[a-f])?';

/** "Team Member 2 Name" and "Name of second player" both name a member. */
function about(role: string, part: string, optional = '?'): RegExp {
  const who = `(team)?(${ORDINAL})?(team|group)?(${role})(team|equipo)?${NUMBER}`;
  return new RegExp(`^((${part})(of)?${who}|${who}(${part})${optional}\\d*)$`);
}

const SCHOOL =
  'school|affiliation|organi[sz]ation|org|institution|club|university|college|campus|homeschool(group|coop)?|escuela|colegio|universidad|institucion(educativa)?|instituto|centro(educativo|escolar)?';
const WHOSE_SCHOOL = `name(of)?|nombre|your|home|current|elementary|middle|high|teams?|(team)?(${ONE}|${CAPTAIN})s?\\d*`;
const BARE = new RegExp(`^(${FULL}|${GIVEN}|${SURNAME}|yourname|first|last)$`);
const KINDS: [ColumnKind, RegExp][] = [
  ['name', /^(names?|nombres?)$/],
  [
    'school',
    new RegExp(
      `^(${WHOSE_SCHOOL})?((${SCHOOL})s?(or)?){1,3}(team|child|students?|attending|attended|represented)?(names?)?\\d*$`,
    ),
  ],
  [
    'division',
    /^(team)?((age|grade|competition)?(division|category)|div|level|skilllevel|agegroup|grade(band|group)|section|categoria|nivel)(name|team)?$/,
  ],
  ['status', /^(team|checkin|registration)?(status|attendance|estado|asistencia)$/],
  ['canceled', /^(cancell?ed|withdrawn|cancelado|retirado)$/],
  [
    'timestamp',
    /^(timestamp|marca(temporal|detiempo|tiempo)|completiontime|(date|time)?(submitted|created|registered)(at|on)|(date|time)?submitted|(submission|registration|entry|order|signup|response)(date|time)|fecha(y?hora|de(registro|inscripcion|envio))|date|datetime|fecha)$/,
  ],
  ['given', new RegExp(`^(${GIVEN}|first)$`)],
  ['surname', new RegExp(`^(${SURNAME}|last)$`)],
  ['person', new RegExp(`^(${FULL}|yourname)$`)],
  ['given', about(`(${ONE}|${CAPTAIN})s?`, GIVEN, '')],
  ['surname', about(`(${ONE}|${CAPTAIN})s?`, SURNAME, '')],
  ['person', about(ONE, FULL)],
  ['person', new RegExp(`^((${ONE})s(full)?name|(name|nombre|p)[1-9])$`)],
  ['people', about(`(${ONE})e?s|childrens?|roster|classlist|classroster`, FULL)],
  ['captain', about(CAPTAIN, FULL)],
  [
    'class',
    /^((homeroom|class|classroom|hr)?teachers?(name)?|class(room|name|period)?|homeroom|form|room(number)?|period|group|advisor|advisory|clase|grupo|salon|aula|maestr[oa]a?|profesora?|docente)$/,
  ],
  [
    'personal',
    /^((student|current)?grade(level)?|gr|yr|year(group)?|middle(name|initial)|age|dob|date(of)?birth|birth.*|parent.*|guardian.*|gender|sex|allergies|student(id|number|email).*|grado|curso|edad|sexo|genero|fecha(de)?nacimiento|alergias|padres?|madre|tutor)$/,
  ],
];

/** The words that make a header a question, and leave its subject when they go. */
const FILLER = new Set(
  `what whats which who where a is are will be do does would you your yours the this their of from for in on at to s and or all each
  please enter list type write give provide select choose tell us attend go represent representing belong playing
  play competing compete entering registering like called cual cuales que quien quienes es son como se llama de del el
  la los las en tu tus su sus eres vienes viene asistes asiste perteneces representa representan representas`.split(
    /\s+/,
  ),
);

/** The header as it is, and then as the subject of a form's question: "Which school are you from?" */
function keysOf(cell: string): string[] {
  const text = cell
    .slice(0, 200)
    .replace(/^(q?\d\d?[.):]|q\d\d?) +|,? separated? .*/gi, '')
    .replace(/\((?![ab12]\))[^()]*\)|last, ?first/gi, (aside) => (aside.startsWith('(') ? ' ' : 'last first'))
    .replace(/^¿?a qu[eé] /i, 'que ')
    .replace(/([?\n]|\. )[^,;|\t]*$/, '?');
  const words = text
    .split(/[ '’/]+/)
    .map(headerKey)
    .filter(Boolean);
  // "Are you on a team?" is answered with yes or no.
  const isYesOrNo = /^(are|is|do|does|will|would)$/.test(words[0] ?? '');
  const isQuestion = !isYesOrNo && (words.length > 2 || text.includes('?') || words[0] === 'your');
  const subject = words.filter((word) => !FILLER.has(word)).join('');
  return [headerKey(cell), words.join(''), ...(isQuestion ? [askedFor(subject, words)] : [])];
}

/** "What is your name?" asks for a person's, and "Who is on your team?" for its members. */
function askedFor(subject: string, words: readonly string[]): string {
  if (subject === 'name' && words.includes('your')) return 'yourname';
  const asksWho = words.some((word) => /^(who|quien(es)?)$/.test(word));
  const asksForNames = words.includes('names') && words.some((word) => /^(on|in|all)$/.test(word));
  return (asksWho || asksForNames) && /^(names)?(else)?(team|equipo)$/.test(subject) ? 'members' : subject;
}

export interface Column {
  kind: ColumnKind | null;
  /** Among the headers that may name the team, lower is surer. */
  rank: number;
  /** A name with no word on whose it is, such as "First name". */
  bare?: boolean;
  /** "Nombre del estudiante" is a whole name, unless a surname stands beside it. */
  mayBeGiven?: boolean;
}

/** A bare "Name" comes after any "Team": beside one it is a child's or a coach's, and a team's name is public. */
export const NAME_RANK = TEAM_HEADERS.length;

export function columnOf(header: string): Column {
  for (const key of header === '' ? [] : new Set(keysOf(header))) {
    const rank = TEAM_HEADERS.findIndex((pattern) => pattern.test(key));
    if (rank >= 0) return { kind: 'team', rank };
    if (TEAM_LABEL.test(key)) return { kind: 'team', rank: NAME_RANK + 1 };
    const kind = KINDS.find(([, pattern]) => pattern.test(key))?.[0];
    const mayBeGiven =
      kind === 'name' ||
      (kind === 'person' && /nombres?(?!s?(completo|y?apellido))/.test(key) && !key.includes('apellido'));
    if (kind) return { kind, rank: kind === 'name' ? NAME_RANK : Infinity, bare: BARE.test(key), mayBeGiven };
  }
  return { kind: null, rank: Infinity };
}
