/** A space for text. Its lengths, and the size that comes of them, are all in one unit. */
export interface TextBox {
  width: number;
  height: number;
  largest: number;
}

const LINE_HEIGHT = 1.2;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\uff00-\uffefMWmw@]/u;

/** In ems, and on the generous side for a bold serif. */
function widthOf(letter: string): number {
  if (/\p{Extended_Pictographic}/u.test(letter)) return 1.3;
  if (WIDE.test(letter)) return 1.05;
  if (/[ .,;:'’!iljtf]/.test(letter)) return 0.36;
  return /[a-z\d]/.test(letter) ? 0.6 : 0.76;
}

export function emsOf(text: string): number {
  return [...text].reduce((sum, letter) => sum + widthOf(letter), 0);
}

function lineCount(words: readonly number[], room: number): number {
  let [lines, used] = [1, 0];
  for (const word of words) {
    if (used > 0 && used + word > room) [lines, used] = [lines + 1, 0];
    for (used += word; used > room; used -= room) lines++;
  }
  return lines;
}

/**
 * About the largest font size at which the text fits the box. It estimates and does not measure, so it also serves
 * for pages that are laid out only when they are printed.
 */
export function fittingSize(text: string, { width, height, largest }: TextBox): number {
  const paragraphs = text.split('\n').map((line) => line.split(/(?<= )/).map(emsOf));
  let size = largest;
  while (
    paragraphs.reduce((sum, words) => sum + lineCount(words, width / size), 0) * size * LINE_HEIGHT >
    height
  )
    size *= 0.96;
  return size;
}
