import { headerKey } from '../header';

/** What a header says that its column holds. */
export type ColumnKind =
  | 'team'
  /** A bare "Name", which may be a team's or a person's. */
  | 'name'
  | 'school'
  | 'division'
  | 'status'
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
const TEAM_NUMBER = /^(team(number|no)|numero(de)?equipo)$/;

const ONE =
  'player|member|teammate|student|participant|pupil|kid|child|scholar|learner|jugadora?|integrante|miembro|alumn[oa]|estudiante|participante';
const CAPTAIN = '(co|vice)?(captain|leader|capitana?|lider)';
const FULL = '(full|firstlast|legal|preferred)?names?|nombres?(completos?|y?apellidos?)?|lastfirst(name)?';
const GIVEN = '(legal)?(first|given|fore|f)name|primernombre';
const SURNAME = '(legal)?(last|family|sur|l)name|lastinitial|(primer)?apellidos?';
const ORDINAL = 'first|second|third|fourth|fifth|\\d(st|nd|rd|th)|other|additional|alternate';
const NUMBER = '((number|no)?\\d+|one|two|three|four|five|[a-f])?';

/** "Team Member 2 Name" and "Name of second player" both name a member. */
function about(role: string, part: string, optional = '?'): RegExp {
  const who = `(team)?(${ORDINAL})?(team)?(${role})(team|equipo)?${NUMBER}`;
  return new RegExp(`^((${part})(of)?${who}|${who}(${part})${optional}\\d*)$`);
}

const SCHOOL =
  'school|affiliation|organi[sz]ation|org|institution|club|university|college|campus|escuela|colegio|universidad|institucion(educativa)?|instituto|centro(educativo|escolar)';
const BARE = new RegExp(`^(${FULL}|${GIVEN}|${SURNAME}|yourname|first|last)$`);
const KINDS: [ColumnKind, RegExp][] = [
  ['name', /^(names?|nombres?)$/],
  [
    'school',
    new RegExp(
      `^(name(of)?|nombre|your|home|current|teams?|students?)?((${SCHOOL})s?(or)?){1,2}(team)?(names?)?\\d*$`,
    ),
  ],
  [
    'division',
    /^(team)?(division|div|category|level|skilllevel|agegroup|section|categoria|nivel)(name|team)?$/,
  ],
  ['status', /^(team|checkin|registration)?(status|attendance|estado|asistencia)$/],
  [
    'timestamp',
    /^(timestamp|marca(temporal|detiempo|tiempo)|completiontime|(date|time)?(submitted|created|registered)(at|on)|(date|time)?submitted|(submission|registration|entry)(date|time)|date|datetime|fecha)$/,
  ],
  ['given', new RegExp(`^(${GIVEN}|first)$`)],
  ['surname', new RegExp(`^(${SURNAME}|last)$`)],
  ['person', new RegExp(`^(${FULL}|yourname)$`)],
  ['given', about(`(${ONE}|${CAPTAIN})s?`, GIVEN, '')],
  ['surname', about(`(${ONE}|${CAPTAIN})s?`, SURNAME, '')],
  ['person', about(ONE, FULL)],
  ['person', new RegExp(`^(${ONE})s(full)?name$`)],
  ['people', about(`(${ONE})e?s|childrens?|roster|classlist|classroster`, FULL)],
  ['captain', about(CAPTAIN, FULL)],
  [
    'class',
    /^((homeroom|class|classroom|hr)?teachers?(name)?|class(room|name|period)?|homeroom|room(number)?|period|group|advisor|advisory|clase|grupo|salon|aula|maestr[oa]|profesora?|docente)$/,
  ],
  [
    'personal',
    /^((student|current)?grade(level)?|gr|year(group)?|age|dob|date(of)?birth|birth.*|parent.*|guardian.*|gender|sex|allergies|student(id|number|email).*|grado|curso|edad|sexo|genero)$/,
  ],
];

/** The words that make a header a question, and leave its subject when they go. */
const FILLER = new Set(
  `what whats which who is are will be do does would you your yours the this their of from for in on at to s and or all each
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
    .replace(/\((?![ab12]\))[^()]*\)|last, ?first/gi, (aside) => (aside.startsWith('(') ? ' ' : 'last first'))
    .replace(/^¿?a qu[eé] /i, 'que ')
    .replace(/([?\n]|\. )[^,;|\t]*$/, '?');
  const words = text
    .split(/[ '’/]+/)
    .map(headerKey)
    .filter(Boolean);
  const isQuestion = words.length > 2 || text.includes('?') || words[0] === 'your';
  const subject = words.filter((word) => !FILLER.has(word)).join('');
  // "What is your name?" asks a person.
  const asked = subject === 'name' && words.includes('your') ? 'yourname' : subject;
  return [headerKey(cell), words.join(''), ...(isQuestion ? [asked] : [])];
}

export interface Column {
  kind: ColumnKind | null;
  /** Among the headers that may name the team, lower is surer. */
  rank: number;
  /** A name with no word on whose it is, such as "First name". */
  bare?: boolean;
}

/** A bare "Name" comes after any "Team": beside one it is a child's or a coach's, and a team's name is public. */
export const NAME_RANK = TEAM_HEADERS.length;

export function columnOf(header: string): Column {
  for (const key of header === '' ? [] : new Set(keysOf(header))) {
    const rank = TEAM_HEADERS.findIndex((pattern) => pattern.test(key));
    if (rank >= 0) return { kind: 'team', rank };
    if (TEAM_NUMBER.test(key)) return { kind: 'team', rank: NAME_RANK + 1 };
    const kind = KINDS.find(([, pattern]) => pattern.test(key))?.[0];
    if (kind) return { kind, rank: kind === 'name' ? NAME_RANK : Infinity, bare: BARE.test(key) };
  }
  return { kind: null, rank: Infinity };
}
