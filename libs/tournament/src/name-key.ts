const APOSTROPHES = /[‘’‚‛ʼ′`´]/gu;
const QUOTES = /[“”„‟]/gu;
const DASHES = /[‐‑‒–—−]/gu;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const PLAIN = /^[ -_a-~]*$/;

/** Equal for two spellings of one name, whatever their case, spacing or Unicode form. Accents still count. */
export function nameKey(text: string): string {
  // Most names are ASCII with no backtick, which only case and spacing can change.
  if (PLAIN.test(text)) return text.toLowerCase().replace(/ {2,}/g, ' ').trim();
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
