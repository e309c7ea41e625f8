import { randomText, type Sources } from './sources';

/** No vowels, so a secret spells nothing and no name is mistaken for one. Sixteen of these hold 76 bits. */
const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';
const SECRET_LENGTH = 16;
const ENDS_IN_SECRET = new RegExp(`-[${ALPHABET}]{${SECRET_LENGTH}}$`);

/** A name as it appears in a link or a file's name. */
export function stemOf(name: string, longest = 48): string {
  const letters = name
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  return (
    letters
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, longest)
      .replace(/-$/, '') ?? 'event'
  );
}

/** A listed event's slug: its name, made unique among those taken. */
export function slugFor(name: string, taken: ReadonlySet<string>): string {
  const stem = stemOf(name);
  let slug = stem;
  for (let count = 2; taken.has(slug); count++) slug = `${stem}-${count}`;
  return slug;
}

/** An unlisted event's slug, which nobody can guess. */
export function secretSlugFor(sources: Sources, name: string): string {
  return `${stemOf(name, 24)}-${randomText(sources, ALPHABET, SECRET_LENGTH)}`;
}

/** The slug of an event that comes from a file or a copy. It keeps its own if that is free, and secret where it must be. */
export function slugOnArrival(
  sources: Sources,
  { name, slug, listed }: { name: string; slug: string; listed: boolean },
  taken: ReadonlySet<string>,
): string {
  if (listed) return taken.has(slug) ? slugFor(name, taken) : slug;
  return taken.has(slug) || !ENDS_IN_SECRET.test(slug) ? secretSlugFor(sources, name) : slug;
}
