const HIDDEN = '[name]';
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** Scripts in which a name runs straight into the words around it. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

function wordKey(word: string): string {
  return word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Hides each word of these names in a text, whatever its case or accents. Initials and numbers are left, since they are everywhere. */
export function nameHider(names: Iterable<string>): (text: string) => string {
  const words = [...names].flatMap((name) => name.match(WORD) ?? []);
  const keys = new Set(words.map(wordKey).filter((key) => key.length > 1 && /\p{L}/u.test(key)));
  const unspaced = [...new Set(words.filter((word) => UNSPACED.test(word)))].sort(
    (a, b) => b.length - a.length,
  );
  return (text) =>
    (UNSPACED.test(text) ? unspaced : [])
      .reduce((so, word) => so.replaceAll(word, HIDDEN), text)
      .replace(WORD, (word) => (keys.has(wordKey(word)) ? HIDDEN : word))
      .replace(/\[name](?:[ -]?\[name])+/g, HIDDEN);
}
