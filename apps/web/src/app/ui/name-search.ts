import { nameKey } from '@plunge/tournament';

/** A name as it is written, without its punctuation, and with spaces in place of that. */
function spellings(text: string): string[] {
  const plain = nameKey(text).normalize('NFD').replace(/\p{M}/gu, '');
  const spaced = plain.replace(/'/g, '').replace(/\p{P}/gu, ' ');
  return [plain, plain.replace(/\p{P}/gu, ''), spaced].map((each) => each.replace(/ +/g, ' ').trim());
}

/** A test for whether any of some names holds what was typed, whatever its case, accents or punctuation. */
export function finder(typed: string): (names: readonly string[]) => boolean {
  const wanted = spellings(typed).filter((each) => each !== '');
  const holdsWanted = (spelling: string): boolean => wanted.some((each) => spelling.includes(each));
  return (names) => wanted.length === 0 || names.some((name) => spellings(name).some(holdsWanted));
}
