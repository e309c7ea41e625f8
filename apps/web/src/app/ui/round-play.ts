// Which of a public round's matches are left to play, as far as the public knows.
import type { PublicMatch, PublicRoundView } from '@plunge/contracts';

type Round = NonNullable<PublicRoundView>;

/** Those that have been called and may still be going. A hidden match counts as over once the next wave is called. */
export function atTables({ matches, wave: called, wavePassed }: Round): PublicMatch[] {
  return matches.filter(({ state, wave }) =>
    state === 'hidden'
      ? wave === called && !wavePassed
      : wave <= called && (state === 'waiting' || state === 'playing'),
  );
}

export function stillToCall({ matches, wave: called }: Round): PublicMatch[] {
  return matches.filter(({ state, wave }) => wave > called && (state === 'waiting' || state === 'hidden'));
}
