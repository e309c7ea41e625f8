// Not translated: its words are those that names are compared without.
import { nameKey } from '../name-key';

const FILLERS = new Set('the team of and school el la los las equipo de del y escuela'.split(' '));
const SHORT_FORMS = new Map([
  ['saint', 'st'],
  ['mount', 'mt'],
  ['fort', 'ft'],
]);
/** A school's level is often left off its name, but two levels are two schools. */
const LEVELS = new Map(
  ['elementary elem es primary primaria', 'middle ms secundaria', 'high hs', 'academy acad academia'].flatMap(
    (words, level) => words.split(' ').map((word) => [word, level]),
  ),
);
/** One letter changes a shorter word into another word, such as Cats and Bats. */
const SHORTEST_MISSPELLED = 5;
/** A longer name is compared by its beginning, which bounds the work. */
const LONGEST_COMPARED = 32;
/** So does comparing a name with only this many of those before it that share a form. */
const MOST_COMPARED = 25;

export interface LooseName {
  level: number | undefined;
  /** Two names that share one of these differ by a slip at most. */
  forms: string[];
}

export function looseName(name: string): LooseName {
  const words = nameKey(name)
    .normalize('NFD')
    .replace(/[\p{M}'.]/gu, '')
    .match(/\p{L}+|\p{N}+/gu) ?? [nameKey(name)];
  const telling = words.filter((word) => !FILLERS.has(word) && !LEVELS.has(word));
  const kept = (telling.length > 0 ? telling : words).map((word) => SHORT_FORMS.get(word) ?? word);
  // A number or a last lone letter tells one team from the next, so it must be the same.
  const isTag = (word: string, index: number): boolean =>
    /^\p{N}/u.test(word) || (index > 0 && index === kept.length - 1 && word.length === 1);
  const tags = kept.filter(isTag).join();
  const letters = kept
    .filter((word, index) => !isTag(word, index))
    .join('')
    .replace(/s$/, '')
    .slice(0, LONGEST_COMPARED);
  const shortened =
    letters.length < SHORTEST_MISSPELLED
      ? []
      : Array.from(letters, (_, at) => letters.slice(0, at) + letters.slice(at + 1));
  return {
    level: words.map((word) => LEVELS.get(word)).findLast((level) => level !== undefined),
    forms: [...new Set([letters, ...shortened])].map((form) => `${form}/${tags}`),
  };
}

export function areNear(one: LooseName, other: LooseName): boolean {
  const sameLevel = one.level === undefined || other.level === undefined || one.level === other.level;
  return sameLevel && one.forms.some((form) => other.forms.includes(form));
}

/** Takes names one at a time, and gives for each those before it that may be the same. It compares only those that share a form. */
export function nearFinder<Named extends { name: string }>(): (each: Named) => Named[] {
  const byForm = new Map<string, { each: Named; loose: LooseName }[]>();
  return (each) => {
    const own = { each, loose: looseName(each.name) };
    const sharers = new Set(own.loose.forms.flatMap((form) => byForm.get(form) ?? []));
    for (const form of own.loose.forms) {
      const sharing = byForm.get(form) ?? [];
      byForm.set(form, [...sharing.slice(1 - MOST_COMPARED), own]);
    }
    return [...sharers].filter(({ loose }) => areNear(loose, own.loose)).map((earlier) => earlier.each);
  };
}
