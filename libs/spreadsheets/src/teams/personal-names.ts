import { isGivenName, isSurname, plainWord } from './common-names';

/** People whom teams are named for. A child named Lincoln Marsh or Ben Washington is not among them. */
const FAMOUS = new Set(
  `abigail adams,john adams,samuel adams,sam adams,susan anthony,neil armstrong,crispus attucks,clara barton,
  alexander bell,nellie bly,daniel boone,ruby bridges,john brown,aaron burr,george bush,rachel carson,jimmy carter,
  george carver,cesar chavez,shirley chisholm,william clark,henry clay,bill clinton,bessie coleman,davy crockett,
  christopher columbus,emily dickinson,walt disney,frederick douglass,amelia earhart,thomas edison,albert einstein,
  dwight eisenhower,henry ford,ben franklin,benjamin franklin,john glenn,ulysses grant,nathan hale,john hancock,
  alexander hamilton,patrick henry,sam houston,dolores huerta,langston hughes,andrew jackson,john jay,mae jemison,
  thomas jefferson,katherine johnson,lyndon johnson,helen keller,john kennedy,francis key,martin king,john lewis,
  meriwether lewis,abe lincoln,abraham lincoln,dolley madison,james madison,thurgood marshall,james monroe,john muir,
  annie oakley,barack obama,jesse owens,thomas paine,rosa parks,alice paul,william penn,molly pitcher,james polk,
  ronald reagan,paul revere,sally ride,jackie robinson,eleanor roosevelt,franklin roosevelt,teddy roosevelt,
  theodore roosevelt,betsy ross,babe ruth,deborah sampson,elizabeth stanton,harriet stowe,harry truman,mark twain,
  sojourner truth,harriet tubman,booker washington,george washington,martha washington,ida wells,phillis wheatley,
  eli whitney,woodrow wilson,orville wright,wilbur wright,carter,jackson,madison,taylor,tyler`.split(/,\s*/),
);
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
  mr mrs ms dr sra coach brothers sisters fathers fans friends heroes legends warriors wolves`.split(/\s+/),
);
const WORD = /^\p{L}[\p{L}\p{M}'’.-]*$/u;
const NUMBERING = /^(\d{1,4}[.):]?|[-•*]) (?=\p{L})|^\d{1,4}[.)](?=\p{L})/u;
/** Where a name ends in "Ada Quill (4th)", "Ada Quill - Room 12" or "Ada Quill and Ben Marsh". */
const AFTER_NAME = / ?[(;|<]| [-–—&/] | and | grade | \d| \S+@/i;
const EMAIL = /^[\w.+-]{1,64}@[\w.-]{1,100}\.[a-z]{2,}$/i;
const LONGEST_LINE = 200;

/** Without the number or bullet that a typed list puts in front. */
export function unnumbered(line: string): string {
  return line.replace(NUMBERING, '');
}

/** `likely` has a known given name or surname; `possible` only has the shape of a full name. */
function likeness(line: string): 'likely' | 'possible' | 'unlikely' {
  if (EMAIL.test(line)) return 'likely';
  const name = unnumbered(line.slice(0, LONGEST_LINE)).split(AFTER_NAME, 1)[0] ?? '';
  const [before = '', after = ''] = name.split(/ ?, ?/);
  const lastFirst = after !== '' && (!before.includes(' ') || isGivenName(after.split(' ')[0]));
  const words = (lastFirst && WORD.test(after.split(' ')[0] ?? '') ? `${after} ${before}` : before).split(
    ' ',
  );
  const plain = words.map(plainWord).filter((word) => word !== 'jr');
  if (words.length > 5 || !words.every((word) => WORD.test(word))) return 'unlikely';
  if (plain.some((word) => TEAM_WORDS.has(word) || /['’]s?$/.test(word))) return 'unlikely';
  const [first = '', last = ''] = [plain[0], plain.at(-1)];
  // "Paul Revere Express" is named for someone too.
  if ([first, `${first} ${last}`, `${first} ${plain[1]}`].slice(plain.length > 1 ? 1 : 0).some(isFamous)) {
    return 'unlikely';
  }
  // "Lewis, Clark & Co" has surnames too.
  const surnamed = plain.length > 1 && isSurname(last) && !/ (&|and) /.test(line);
  if (isGivenName(first) || surnamed) return 'likely';
  // "Sea Otters" and "Arcadia B" are teams.
  const lettered = /^\p{L}$/u.test(words.at(-1) ?? '');
  if (words.length < 2 || isPlural(last) || lettered) return 'unlikely';
  const rest = unnumbered(line.slice(0, LONGEST_LINE)).slice(name.length);
  return rest.split(/[ (),]+/).some((word) => isGivenName(word)) ? 'likely' : 'possible';
}

/** Torres and Williams are surnames. */
function isPlural(word: string): boolean {
  return /[^sui]s$/.test(word) && !/(r|l|n|y)es$|(iam|dam|vin|kin|son|ert|ard)s$/.test(word);
}

/** A name for several people together: "Otters", "Girls", "Red Team". */
export function isGroupName(text: string): boolean {
  const words = text.slice(0, LONGEST_LINE).split(/[ ,]+/).map(plainWord);
  const isOnePlural = (word: string): boolean => isPlural(word) && !isGivenName(word) && !isSurname(word);
  return words.every((word) => TEAM_WORDS.has(word) || isOnePlural(word));
}

/** Whether a fair share of some names could not be those of people, or their surnames. */
export function readAsTeams(names: readonly string[]): boolean {
  const isTeam = (name: string): boolean =>
    isGroupName(name) || (/[ \d]/.test(name) && likeness(name) === 'unlikely');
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

function isFamous(name: string): boolean {
  return FAMOUS.has(name);
}

/** Whether a column's cells, taken together, are the names of people. A few among teams' names are not enough. */
export function readAsPeople(lines: readonly string[]): boolean {
  const kinds = lines.filter(Boolean).map(likeness);
  const share = (kind: string): number => kinds.filter((each) => each === kind).length / kinds.length;
  const [likely, possible] = [share('likely'), share('possible')];
  if (kinds.length >= 5 && (likely >= 0.4 || likely + possible >= 0.85)) return true;
  return likely >= 0.2 && likely + possible >= 0.6;
}
