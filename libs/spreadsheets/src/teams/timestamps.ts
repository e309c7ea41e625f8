const STAMP =
  /^(\d{1,4})([-/.])(\d\d?)[-/.](\d{1,4})(?:[ T,]+(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?(?:([ap])\.? ?m)?)?/i;

function momentOf(text: string, dayFirst: boolean): number {
  // A date that has lost its format is a count of days.
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  const match = STAMP.exec(text);
  if (!match)
    return /\b\d{4}\b/.test(text) && /^\p{L}{3}|^\d\d?[ -]\p{L}{3}/u.test(text)
      ? Date.parse(text.replace(' at ', ' '))
      : NaN;
  const [a = 0, , b = 0, c = 0, hour = 0, minute = 0, second = 0] = match
    .slice(1, 8)
    .map((part) => Number(part ?? 0));
  const [year, month, day] = a > 31 ? [a, b, c] : dayFirst || match[2] === '.' ? [c, b, a] : [c, a, b];
  const half = match[8]?.toLowerCase();
  const hours = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour;
  return month > 12 ? NaN : Date.UTC(year < 100 ? 2000 + year : year, month - 1, day, hours, minute, second);
}

/**
 * Puts a column of timestamps in order, with NaN for one that cannot be read. The month comes first, unless
 * more of them can be read, or only then are they in order, with the day first.
 */
export function readTimestamps(texts: readonly string[]): { moments: number[]; inOrder: boolean } {
  const read = (dayFirst: boolean): { moments: number[]; inOrder: boolean; count: number } => {
    const moments = texts.map((text) => momentOf(text, dayFirst));
    const known = moments.filter((moment) => !Number.isNaN(moment));
    return {
      moments,
      count: known.length,
      inOrder: known.every((moment, at) => moment >= (known[at - 1] ?? 0)),
    };
  };
  const [us, other] = [read(false), read(true)];
  return other.count > us.count || (other.count === us.count && other.inOrder && !us.inOrder) ? other : us;
}
