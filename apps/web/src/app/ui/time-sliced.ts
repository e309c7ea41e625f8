/** How long such work may hold up a frame. */
const SLICE_MS = 12;

const waiting: (() => void)[] = [];
let sliceEnds: number | undefined;

function work(until: number): void {
  while (performance.now() < until && waiting.length > 0) waiting.shift()?.();
}

function resume(): void {
  sliceEnds ??= beginSlice();
  work(sliceEnds);
}

/** The next slice begins only after a frame has been drawn. */
function beginSlice(): number {
  requestAnimationFrame(() =>
    setTimeout(() => {
      sliceEnds = undefined;
      if (waiting.length > 0) resume();
    }),
  );
  return performance.now() + SLICE_MS;
}

addEventListener('beforeprint', () => work(Infinity));

/** Runs a job at once or, if many come together, a few in each frame. All are done before the page is printed. */
export function timeSliced(job: () => void): void {
  waiting.push(job);
  resume();
}
