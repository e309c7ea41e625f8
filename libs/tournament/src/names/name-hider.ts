import { EVERYDAY_WORDS } from './everyday-words';

const HIDDEN = '[name]';
const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const BETWEEN_WORDS_OF_A_NAME = /^(\.? +|[-'’])$/;
/** Scripts in which a name runs straight into the words around it. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

function wordKey(word: string): string {
  return word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Finds players' names in text, whatever their case or accents, and writes "[name]" for each. */
export class NameHider {
  /** Initials and numbers are left out, since they are everywhere. */
  private readonly words = new Set<string>();
  /** Each two words that follow one another in a name. */
  private readonly pairs = new Set<string>();
  private readonly unspaced: string[];

  constructor(names: Iterable<string>) {
    const unspaced = new Set<string>();
    for (const name of names) {
      const words = name.match(WORD) ?? [];
      words.map(wordKey).forEach((key, index, keys) => {
        if (key.length > 1 && /\p{L}/u.test(key)) this.words.add(key);
        if (index > 0) this.pairs.add(`${keys[index - 1]} ${key}`);
      });
      for (const word of words) if (UNSPACED.test(word)) unspaced.add(word);
    }
    this.unspaced = [...unspaced].sort((a, b) => b.length - a.length);
  }

  /** For what a person typed. With a player named Will Turner, "will turner" and "Will" go, and "will" stays. */
  inTyped(text: string): string {
    return this.hide(text, (word) => word !== word.toLowerCase() || !EVERYDAY_WORDS.has(word));
  }

  /** For the console's own sentences, whose words are in lower case except for the first. */
  inSentence(text: string): string {
    return this.hide(
      text,
      (word, before) => word !== word.toLowerCase() && !/(^|(?<! vs)[.:] )$/.test(before),
    );
  }

  private hide(typed: string, isName: (word: string, before: string) => boolean): string {
    const text = (UNSPACED.test(typed) ? this.unspaced : []).reduce(
      (so, word) => so.replaceAll(word, HIDDEN),
      typed,
    );
    const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
      key: wordKey(word),
      start: index,
      end: index + word.length,
    }));
    const inWholeName = new Set<number>();
    words.forEach((word, index) => {
      const next = words[index + 1];
      if (!next || !this.pairs.has(`${word.key} ${next.key}`)) return;
      if (BETWEEN_WORDS_OF_A_NAME.test(text.slice(word.end, next.start)))
        inWholeName.add(word.start).add(next.start);
    });
    return text
      .replace(WORD, (word, start: number) =>
        inWholeName.has(start) || (this.words.has(wordKey(word)) && isName(word, text.slice(0, start)))
          ? HIDDEN
          : word,
      )
      .replace(/\[name](?:[ '’-]?\[name])+/g, HIDDEN);
  }
}
