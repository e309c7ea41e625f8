import type { ErrorCode, Problem } from '@plunge/contracts';
import { msg, type Key, type Message } from '@plunge/i18n';
import { english } from '@plunge/i18n/catalogs';

/** A request that cannot be met, with words that its sender can act on. Thrown inside a write, it undoes the write. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    /** The cause as a key and values. `message` is the same in English. */
    readonly said: Message,
    /** The field of the body that is at fault. */
    private readonly field?: Problem['path'],
  ) {
    super(english(said));
  }

  get problem(): Problem {
    const { code, message, said, field } = this;
    return { code, message, key: said.key, values: said.values, ...(field && { path: field }) };
  }
}

type Kind<Each> = Each extends `public-refusals.missing.${infer What}` ? What : never;

/** The thing, or a refusal that names what is missing. */
export function found<Thing>(thing: Thing | null | undefined, what: Kind<Key>): Thing {
  if (thing === null || thing === undefined)
    throw new Refusal('not-found', msg(`public-refusals.missing.${what}`));
  return thing;
}

/** Refuses a write whose effects are not those of the preview that it names, if it names one. */
export function checkAsPreviewed(previewKey: string | undefined, currentKey: () => string): void {
  if (previewKey === undefined || previewKey === currentKey()) return;
  throw new Refusal('conflict', msg('event-refusals.previewChanged'));
}
