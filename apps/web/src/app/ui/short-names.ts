import type { Side } from '@plunge/rules';

/** Two teams' names, cut to fit a button in a way that keeps what tells them apart. */
export function shortNames(names: Record<Side, string>, limit = 26): Record<Side, string> {
  const a = [...names.a];
  const b = [...names.b];
  const differs = a.findIndex((letter, index) => letter !== b[index]);
  const shared = differs === -1 ? a.length : differs;
  return { a: shorten(a, shared, limit), b: shorten(b, shared, limit) };
}

function shorten(letters: string[], shared: number, limit: number): string {
  if (letters.length <= limit) return letters.join('');
  const half = Math.floor(limit / 2);
  if (shared < limit - 4) return cut(letters, limit);
  // Resume at the word where the names part, unless that word is itself too long to show the difference.
  const word = letters.lastIndexOf(' ', Math.min(shared, letters.length - 1)) + 1;
  const resume = shared - word < half - 2 ? word : shared - 2;
  const tail = cut(letters.slice(resume), half);
  return cut(letters, limit - [...tail].length) + tail;
}

function cut(letters: string[], limit: number): string {
  if (letters.length <= limit) return letters.join('');
  return `${letters
    .slice(0, limit - 1)
    .join('')
    .trimEnd()}…`;
}
