// Not translated: these words are matched, and never shown.
import { isGivenName, isSurname, plainWord } from './common-names';
import { isFamous, isFamousSurname } from './famous-names';

/** Words of teams, schools and places that are seldom part of a person's name. */
const TEAM_WORDS = new Set(
  `the of and n team equipo los las squad crew club gang bunch pack band brigade company corps force guard league
  legion militia patrol posse party power society union united alliance army navy cavalry division dynasty empire
  nation republic congress senate express railroad school academy elementary middle high prep college charter central
  north south east west new old fort mount san santa st city county valley river creek harbor island mountain
  ridge point trail canal rock red blue gold golden silver purple orange yellow pink big little mighty wild great
  super flying fighting lucky liberty freedom independence american america usa history plunge revolution colonial
  continental constitution boston alamo apollo mayflower yankee bunker pearl star thunder lightning storm fire dream
  brain quiz trivia eagle tiger dragon bear alpha beta gamma delta omega one two three minutemen men women people
  riders raiders rangers rebels patriots pioneers eagles tigers lions bears hawks owls otters stars kids girls boys
  mr mrs ms dr sra coach brothers sisters fathers fans friends heroes legends warriors wolves magna manifest
  rebellion purchase compromise proclamation declaration amendment doctrine address treaty act sense deal dome rush
  war age era time`.split(/\s+/),
);
const WORD = /^\p{L}[\p{L}\p{M}'’.-]*$/u;
const NUMBERING = /^(#?\d{1,12}[.):]?( [-–])?|[-–•·*◦▪●○□☐☑✓✔]|\[[ x]?\]) (?=\p{L})|^\d{1,4}[.)](?=\p{L})/u;
/** Quotation marks around a name or a nickname, and a star beside it. */
const MARKS = /["“”*]/g;
/** Between the words of "ada.quill" and "Ada_Quill". */
const JOINER = /_|(?<=\p{L}{2})\.(?=\p{L}{2})/gu;
/** Where a name ends in "Ada Quill (4th)", "Ada Quill - Room 12" or "Ada Quill and Ben Marsh". */
const AFTER_NAME = / ?[(;:|<[]| [-–—&/] | and | grade | \d| \S+@/i;
const EMAIL = /^[\w.+-]{1,64}@[\w.-]{1,100}\.[a-z]{2,}$/i;
const MAX_LINE_LENGTH = 200;

/** Without the number or bullet that a typed list puts in front. */
export function unnumbered(line: string): string {
  return line.replace(NUMBERING, '');
}

/**
 * `likely` has a known given name or surname, and `possible` only has the shape of a full name. A `word` could
 * be an uncommon first name.
 */
type Likeness = 'likely' | 'possible' | 'word' | 'famous' | 'unlikely';

function likeness(line: string): Likeness {
  if (EMAIL.test(line)) return 'likely';
  const text = unnumbered(line.slice(0, MAX_LINE_LENGTH).replace(MARKS, '').trim());
  const own = likenessAtStart(text.includes(' ') ? text : text.replace(JOINER, ' '));
  // "Room 12 - Ada Quill" and "Otters: Ada Quill" have the name last.
  const end = /(?::| [-–—]) (\S+ .+)/.exec(text)?.[1];
  return end && likenessAtStart(end) === 'likely' ? 'likely' : own;
}

function likenessAtStart(line: string): Likeness {
  const name = line.split(AFTER_NAME, 1)[0] ?? '';
  const [before = '', after = ''] = name.split(/ ?, ?/);
  const lastFirst = after !== '' && (!before.includes(' ') || isGivenName(after.split(' ')[0]));
  const words = (lastFirst && WORD.test(after.split(' ')[0] ?? '') ? `${after} ${before}` : before).split(
    ' ',
  );
  const plain = words.map((word) => plainWord(word).replaceAll('.', '')).filter((word) => word !== 'jr');
  if (words.length > 5 || !words.every((word) => WORD.test(word))) return 'unlikely';
  if (isFamous(plain)) return 'famous';
  if (plain.some((word) => TEAM_WORDS.has(word) || /['’]s?$/.test(word))) return 'unlikely';
  const [first = '', last = ''] = [plain[0], plain.at(-1)];
  // A school letters its teams from A, as in "Walter Reed B". A later letter is a child's initial.
  const lettered = /^[a-f]$/i.test(words.at(-1) ?? '');
  // "Lewis, Clark & Co" has surnames too.
  const surnamed = plain.length > 1 && isSurname(last) && !/ (&|and) /.test(line);
  if (isGivenName(first) || surnamed) return 'likely';
  // "Sea Otters" and "Arcadia B" are teams.
  if (isPlural(last) || lettered) return 'unlikely';
  if (words.length < 2) return isFamousSurname(first) ? 'unlikely' : 'word';
  // "Nguyen Van An" has the surname first.
  if (/^[g-z]$/.test(last) || (plain.length > 2 && isSurname(first))) return 'likely';
  const rest = line.slice(name.length).split(/[ (),]+/);
  return rest.some((word) => isGivenName(word)) ? 'likely' : 'possible';
}

/** Torres and Williams are surnames. */
function isPlural(word: string): boolean {
  return /[^sui]s$/.test(word) && !/(r|l|n|y)es$|(iam|dam|vin|kin|son|ert|ard)s$/.test(word);
}

/** A name for several people together: "Otters", "Girls", "Red Team". */
export function isGroupName(text: string): boolean {
  const words = text.slice(0, MAX_LINE_LENGTH).split(/[ ,]+/).map(plainWord);
  const isOnePlural = (word: string): boolean => isPlural(word) && !isGivenName(word) && !isSurname(word);
  return words.every((word) => TEAM_WORDS.has(word) || isOnePlural(word));
}

/** Whether a fair share of some names could not be those of people, or their surnames. */
export function readAsTeams(names: readonly string[]): boolean {
  const isTeam = (name: string): boolean =>
    isGroupName(name) || (/[ \d]/.test(name) && ['unlikely', 'famous'].includes(likeness(name)));
  return !readAsPeople(names) && names.filter(isTeam).length > names.length / 3;
}

/** Whether nearly all of some names are those of groups, and none is a person's. */
export function areSurelyTeams(names: readonly string[]): boolean {
  const groups = names.filter((name) => isGroupName(name.slice(name.lastIndexOf(' ') + 1)));
  return groups.length > Math.max(1, 0.7 * names.length) && !names.some(isLikelyPerson);
}

export function isLikelyPerson(line: string): boolean {
  return likeness(line) === 'likely';
}

/** Whether a column's cells, taken together, are the names of people. A few among teams' names are not enough. */
export function readAsPeople(lines: readonly string[]): boolean {
  // "Richard Montgomery A" is a school's team if there is a B too.
  const isLettered = (line: string): boolean =>
    /\S \S+ [A-F]$/.test(line) && ['A', 'B'].every((letter) => lines.includes(line.slice(0, -1) + letter));
  const kinds = lines.filter(Boolean).map((line) => (isLettered(line) ? 'unlikely' : likeness(line)));
  const share = (kind: Likeness): number => kinds.filter((each) => each === kind).length / kinds.length;
  const [likely, possible] = [share('likely'), share('possible')];
  // Among so many famous people, the other names are of people from history too.
  if (share('famous') >= 0.5) return false;
  if (kinds.length < 5) return likely >= 0.2 && likely + possible >= 0.6;
  if (likely >= 0.4 || likely + possible >= 0.85) return true;
  return likely >= 0.2 && (likely + possible >= 0.6 || likely + possible + share('word') >= 0.85);
}

/** Whether there are so many full names, none of them famous, that even a Team header does not settle it. */
export function areSurelyPeople(lines: readonly string[]): boolean {
  const people = lines.filter((line) => /\p{L}{2},? \p{L}{2}/u.test(line) && isLikelyPerson(line));
  return people.length >= Math.max(4, lines.length / 2) && !lines.some((line) => likeness(line) === 'famous');
}
