import { type Finding, judged } from './finding';

/** Prints one finding. A missed target fails the benchmark, once it has run to its end. */
export function report(finding: Finding): void {
  const { line, met } = judged(finding);
  console.log(line);
  if (!met) process.exitCode = 1;
}

export function progress(doing: string): void {
  console.log(`       ${doing}...`);
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The median wall time of `work`, in milliseconds. No run is thrown away as a warm-up. */
export async function medianMs(runs: number, work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const started = performance.now();
    await work();
    times.push(performance.now() - started);
  }
  return median(times);
}
