/** The time and the randomness that a command may use. They are given to it, so that a test can fix them. */
export interface Sources {
  readonly now: number;
  readonly newId: () => string;
  /** A whole number from 0 up to but not including this one, which nobody can predict. */
  readonly randomInt: (below: number) => number;
}

export function randomText({ randomInt }: Sources, alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}
