const APOSTROPHES = /[‘’‚‛ʼ′`´]/gu;
const QUOTES = /[“”„‟]/gu;
const DASHES = /[‐‑‒–—−]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Equal for two spellings of one name, whatever their case, spacing or Unicode form. Accents still count. */
export function nameKey(text: string): string {
  return (
    text
      .replace(INVISIBLE, '')
      // Before NFKC, which would turn ´ into a space and a loose accent, and after it for full-width forms.
      .replace(APOSTROPHES, "'")
      .normalize('NFKC')
      .replace(APOSTROPHES, "'")
      .replace(QUOTES, '"')
      .replace(DASHES, '-')
      // Going through upper case also joins ß with ss and ς with σ.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      .normalize('NFKC')
      .replace(/\s+/gu, ' ')
      .trim()
  );
}
