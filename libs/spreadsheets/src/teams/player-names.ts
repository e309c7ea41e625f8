import { isGivenName, plainWord } from './given-names';

const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;
const PARTICLE = /^(de|del|della|di|da|dos|du|la|le|van|von|der|st|mc|mac|el|bin)$/;
// Neither splits inside parentheses: "Ada (captain, grade 4)".
const AND = /,? (?:and|&|\+|\/) (?![^(]{0,100}\))/i;
const COMMA = / ?, ?(?![^(]{0,100}\))/;

const wordsOf = (part: string): string[] => part.replace(/ ?\(.*|,.*/, '').split(' ');

/**
 * The people in some text. `several` says that the column is meant for a list, where "Ada, Ben" is two people;
 * elsewhere it is a surname and a given name.
 */
export function peopleIn(text: string, several: boolean): string[] {
  if (!/[,&+/]| (and|y) /i.test(text)) return [text];
  const pieces = text.split(AND).flatMap(splitAtY).map(commaParts);
  const [parts = []] = pieces;
  // "Quill, Ada and Marsh, Ben" is two, but "Ada, Ben and Cy" is three.
  if (pieces.every((each) => each.length === 2 && isLastFirst(each, several && pieces.length === 1))) {
    return pieces.length === 1 ? [text] : pieces.map((each) => each.join(', '));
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
  for (const part of text.split(COMMA).filter(Boolean)) {
    parts.push(SUFFIX.test(wordsOf(part)[0] ?? '') && parts.length > 0 ? `${parts.pop()}, ${part}` : part);
  }
  return parts;
}

function isSurelyLastFirst([last = '', first = '']: readonly string[]): boolean {
  return !last.includes(' ') && !isGivenName(last) && isGivenName(wordsOf(first)[0]);
}

function isLastFirst([before = '', after = '']: readonly string[], several: boolean): boolean {
  const [left, right] = [wordsOf(before), wordsOf(after)];
  if (left.length > 1 && right.length > 1) {
    const allGiven = right.every((word, at) => isGivenName(word) || (at > 0 && plainWord(word).length === 1));
    const initialed = plainWord(left.at(-1) ?? '').length === 1;
    return !isGivenName(left[0]) && !initialed && (allGiven || PARTICLE.test(plainWord(left[0] ?? '')));
  }
  return !several || !isGivenName(left[0]) || (left.length === 1 && !isGivenName(right[0]));
}
