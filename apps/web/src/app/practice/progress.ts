import { PRESIDENTS, type President } from '@plunge/rules';

/** Right this many times in a row, and he is mastered. */
export const STARS_TO_MASTER = 3;

export type Race = 'sort' | 'relay';

/** What this device remembers of someone's practice. */
export interface Progress {
  version: 1;
  /** By president: times right in a row. One who has 0 was missed last time, and one who has none is yet to come. */
  stars: Readonly<Partial<Record<string, number>>>;
  /** The fastest race with no mistake, in milliseconds. */
  best: Readonly<Partial<Record<Race, number>>>;
}

/** What one race or one riddle showed. */
export interface Marks {
  right: readonly President[];
  missed: readonly President[];
}

export const NO_PROGRESS: Progress = { version: 1, stars: {}, best: {} };

export function marked(progress: Progress, { right, missed }: Marks): Progress {
  const stars = { ...progress.stars };
  for (const { id } of right) stars[id] = Math.min(STARS_TO_MASTER, (stars[id] ?? 0) + 1);
  for (const { id } of missed) stars[id] = 0;
  return { ...progress, stars };
}

export function isMastered({ stars }: Progress, { id }: President): boolean {
  return stars[id] === STARS_TO_MASTER;
}

export function isBest({ best }: Progress, race: Race, time: number): boolean {
  return time < (best[race] ?? Infinity);
}

function chances(progress: Progress, president: President): number {
  if (progress.stars[president.id] === 0) return 20;
  return isMastered(progress, president) ? 1 : 4;
}

/** Different presidents, in no order. The missed are the likeliest, and the mastered the least. */
export function drawPresidents(
  progress: Progress,
  count: number,
  random: () => number,
  from: readonly President[] = PRESIDENTS,
): President[] {
  // Sorting by these lots is the same as drawing one at a time by weight (Efraimidis and Spirakis).
  return from
    .map((president) => ({ president, lot: random() ** (1 / chances(progress, president)) }))
    .sort((x, y) => y.lot - x.lot)
    .slice(0, count)
    .map(({ president }) => president);
}

/** Whatever is sound in stored text. */
export function readProgress(text: string | null): Progress {
  try {
    const { version, stars, best } = JSON.parse(text ?? '') as Progress;
    if (version !== 1) return NO_PROGRESS;
    const isCount = (count = -1): boolean => Number.isInteger(count) && count >= 0;
    const known = PRESIDENTS.filter(({ id }) => isCount(stars[id]));
    return {
      version,
      stars: Object.fromEntries(known.map(({ id }) => [id, Math.min(STARS_TO_MASTER, stars[id] ?? 0)])),
      best: Object.fromEntries(Object.entries(best).filter(([, time]) => isCount(time))),
    };
  } catch {
    return NO_PROGRESS;
  }
}
