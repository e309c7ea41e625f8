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
