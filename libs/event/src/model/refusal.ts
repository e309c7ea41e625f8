import type { ErrorCode, Problem } from '@plunge/contracts';

/** A request that cannot be met, with words that its sender can act on. Thrown inside a write, it undoes the write. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }

  get problem(): Problem {
    return { code: this.code, message: this.message };
  }
}

/** The thing, or a refusal that names what is missing. */
export function found<Thing>(thing: Thing | null | undefined, what: string): Thing {
  if (thing === null || thing === undefined)
    throw new Refusal('not-found', `That ${what} does not exist, or has been removed.`);
  return thing;
}

/** Refuses a write whose effects are not those of the preview that it names, if it names one. */
export function checkAsPreviewed(previewKey: string | undefined, currentKey: () => string): void {
  if (previewKey === undefined || previewKey === currentKey()) return;
  throw new Refusal(
    'conflict',
    'What this would do has changed since you looked, so nothing was saved. Check it, then save again.',
  );
}
