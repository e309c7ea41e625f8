/** How long such work may hold up a frame. */
const SLICE_MS = 12;

const waiting: (() => void)[] = [];
let sliceEnds: number | undefined;

function work(until: number): void {
  while (performance.now() < until && waiting.length > 0) waiting.shift()?.();
}

function carryOn(): void {
  sliceEnds ??= beginSlice();
  work(sliceEnds);
}

/** The next begins only after a frame has been drawn. */
function beginSlice(): number {
  requestAnimationFrame(() =>
    setTimeout(() => {
      sliceEnds = undefined;
      if (waiting.length > 0) carryOn();
    }),
  );
  return performance.now() + SLICE_MS;
}

addEventListener('beforeprint', () => work(Infinity));

/** Does a job at once or, if many come together, a few at a time in order. All are done before the page is printed. */
export function inTurn(job: () => void): void {
  waiting.push(job);
  carryOn();
}
