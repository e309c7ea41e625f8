import { judged } from './finding';

const finding = { what: 'Pairing', figure: 20, unit: 'ms', baseline: { name: 'peer', figure: 2000 } };

it('shows the figure, the baseline, their ratio and the target', () => {
  expect(judged({ ...finding, target: { atMost: 10 } }).line).toBe(
    'MISSED Pairing: 20 ms | peer: 2,000 ms | ratio 0.01 | target at most 10 ms',
  );
});

it.each([
  [{ target: { atMost: 20, ratioAtMost: 0.01 } }, true],
  [{ target: { atMost: 20, ratioAtLeast: 1 } }, false],
  [{ target: { atLeast: 21 } }, false],
  [{ target: { atMost: 20 }, figure: NaN }, false],
  [{ target: { ratioAtMost: 1 }, baseline: undefined }, false],
])('%j meets its target: %s', (change, met) => {
  expect(judged({ ...finding, ...change }).met).toBe(met);
});
