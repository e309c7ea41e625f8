/** A hand that wavers takes a code out of focus for less than this. */
const GONE_AFTER_MS = 3000;

/** Tells a code that has just come into view from one that is still being held up. */
export class Sightings {
  private readonly lastSeen = new Map<string, number>();

  /** Of the codes in one frame, those that are new. */
  arrivals(codes: readonly string[], now: number): string[] {
    const fresh = new Set(codes.filter((code) => !this.lastSeen.has(code)));
    for (const code of codes) this.lastSeen.set(code, now);
    for (const [code, at] of this.lastSeen) if (now - at > GONE_AFTER_MS) this.lastSeen.delete(code);
    return [...fresh];
  }
}
