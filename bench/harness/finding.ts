export interface Finding {
  what: string;
  figure: number;
  unit: string;
  /** A peer or a bare version of the same work, measured in this run, in the same unit. */
  baseline?: { name: string; figure: number };
  /** Bounds on the figure, and on its ratio to the baseline (figure / baseline). */
  target?: { atMost?: number; atLeast?: number; ratioAtMost?: number; ratioAtLeast?: number };
}

const shown = (value: number): string =>
  value.toLocaleString('en-US', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

/** A figure that is no number, or a ratio with no baseline, meets no bound. */
export function judged({ what, figure, unit, baseline, target = {} }: Finding): {
  line: string;
  met: boolean;
} {
  const ratio = figure / (baseline?.figure ?? NaN);
  const { atMost, atLeast, ratioAtMost, ratioAtLeast } = target;
  const bounds: [words: string, met: boolean][] = [];
  if (atMost !== undefined) bounds.push([`at most ${shown(atMost)} ${unit}`, figure <= atMost]);
  if (atLeast !== undefined) bounds.push([`at least ${shown(atLeast)} ${unit}`, figure >= atLeast]);
  if (ratioAtMost !== undefined) bounds.push([`ratio at most ${shown(ratioAtMost)}`, ratio <= ratioAtMost]);
  if (ratioAtLeast !== undefined)
    bounds.push([`ratio at least ${shown(ratioAtLeast)}`, ratio >= ratioAtLeast]);

  const met = bounds.every(([, kept]) => kept);
  const parts = [`${what}: ${shown(figure)} ${unit}`];
  if (baseline) parts.push(`${baseline.name}: ${shown(baseline.figure)} ${unit}`, `ratio ${shown(ratio)}`);
  if (bounds.length > 0) parts.push(`target ${bounds.map(([words]) => words).join(' and ')}`);
  const verdict = bounds.length === 0 ? '' : met ? 'met' : 'MISSED';
  return { line: `${verdict.padEnd(7)}${parts.join(' | ')}`, met };
}
