import { isGivenName, isSurname, plainWord } from './common-names';

const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
const PARTICLE = /^(de|del|della|di|da|dos|du|la|le|van|von|der|st|mc|mac|el|bin)$/;
// Neither splits inside parentheses: "Ada (captain, grade 4)".
const AND =
  /(?:,? (?:and|&|\+|\/|\||e(?= h?i)) |(?<=\p{L}{2}|\.)\/(?=\p{L}{2})|,? \d[.)] ?(?=\p{L}))(?![^(]{0,100}\))/iu;
const COMMA = / ?, ?(?![^(]{0,100}\))/;
/** What a list puts in front of a name: a number, a bullet, or the "and" of its last line. */
const LEAD = /^(\d\d?[.)] ?|[•*-] |and |& )(?=\p{L})/u;
/** What people add after a name and a comma. */
const DETAIL = /^(\S+@\S+|(grade|gr\.?|age) \d\d?|\d\d?(st|nd|rd|th)( grade)?|\(?captain\)?)$/i;

const wordsOf = (part: string): string[] => part.replace(/ ?\(.*|,.*/, '').split(' ');

/**
 * The people in some text. `several` says that the column is meant for a list, where "Ada, Ben" is two people;
 * elsewhere it is a surname and a given name.
 */
export function peopleIn(listed: string, several: boolean): string[] {
  const text = listed.replace(LEAD, '');
  if (!/[,&+/|]| (and|y|e) | \d[.)]/i.test(text)) return [text];
  const pieces = text.split(AND).flatMap(splitAtY).map(commaParts);
  const [parts = []] = pieces;
  // "Quill, Ada and Marsh, Ben" is two, but "Ada, Ben and Cy" is three.
  if (pieces.every((each) => each.length === 2 && isLastFirst(each, several && pieces.length === 1))) {
    return pieces.length === 1 && !text.split(COMMA).some(isDetail)
      ? [text]
      : pieces.map((each) => each.join(', '));
  }
  const pairs = parts.flatMap((part, at) => (at % 2 === 0 ? [[part, parts[at + 1] ?? '']] : []));
  if (pieces.length === 1 && parts.length > 2 && pairs.every(isSurelyLastFirst)) {
    return pairs.map((pair) => pair.join(', '));
  }
  return pieces.flat();
}

/** Whether "Zed, Tao" could as well be one person as two. */
export function mayBeOneOrTwo(text: string): boolean {
  return (
    /^[^ ,;]+, ?[^ ,;]+$/.test(text) && commaParts(text).length === 2 && !isSurelyLastFirst(commaParts(text))
  );
}

/** Whether the text is one name with the surname first, as "Quill, Ada" is. */
export function hasSurnameFirst(text: string): boolean {
  const parts = commaParts(text);
  return parts.length === 2 && isSurelyLastFirst(parts);
}

function isDetail(part: string, at: number): boolean {
  return at > 0 && DETAIL.test(part);
}

/** The Spanish "and" also joins two surnames, as in "José Ortega y Gasset". */
function splitAtY(text: string): string[] {
  const [left = '', right, ...more] = text.split(' y ');
  if (right === undefined) return [text];
  const joinsSurnames =
    !left.includes(',') && left.includes(' ') && !right.includes(' ') && !isGivenName(right);
  return joinsSurnames ? [text] : [left, right, ...more];
}

function commaParts(text: string): string[] {
  const parts: string[] = [];
  for (const part of text.split(COMMA).filter((each, at) => each && !isDetail(each, at))) {
    parts.push(SUFFIX.test(wordsOf(part)[0] ?? '') && parts.length > 0 ? `${parts.pop()}, ${part}` : part);
  }
  return parts;
}

function isSurelyLastFirst([last = '', first = '']: readonly string[]): boolean {
  return (
    !last.includes(' ') &&
    !isGivenName(last) &&
    (isGivenName(wordsOf(first)[0]) || (isSurname(last) && !first.includes(' ') && !isSurname(first)))
  );
}

function isLastFirst([before = '', after = '']: readonly string[], several: boolean): boolean {
  const [left, right] = [wordsOf(before), wordsOf(after)];
  // "Wren, Sol Ito" ends in a surname, so it is two people.
  if (several && left.length === 1 && right.length > 1 && isSurname(right.at(-1))) return false;
  if (left.length > 1 && right.length > 1) {
    const allGiven = right.every((word, at) => isGivenName(word) || (at > 0 && plainWord(word).length === 1));
    const initialed = plainWord(left.at(-1) ?? '').length === 1;
    return !isGivenName(left[0]) && !initialed && (allGiven || PARTICLE.test(plainWord(left[0] ?? '')));
  }
  return !several || !isGivenName(left[0]) || (left.length === 1 && !isGivenName(right[0]));
}
