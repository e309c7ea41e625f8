// Whether the shortlist finds the best-behaved team more often than a plain average does, and how fast.
import { appraise, shortlist } from '@plunge/tournament';
import { ratedEvent, TEAM_SPREAD, trial } from '../libs/tournament/src/testing/rated-events';
import { medianMs, report } from './harness';

// 1,000 events leave each figure uncertain by more than a point, so the same run is carried on to 10,000.
for (const [events, monitorSpread, ratioAtLeast] of [
  [1000, TEAM_SPREAD, 1.05],
  [1000, 0, 0.97],
  [10_000, TEAM_SPREAD, 1.08],
  [10_000, 0, 0.98],
]) {
  const { percent, count } = trial(events, monitorSpread);
  const monitors = monitorSpread > 0 ? 'vary as much as teams' : 'are alike';
  report({
    what: `Best team in the top three, ${events.toLocaleString('en-US')} events, monitors ${monitors}`,
    figure: percent('shortlist'),
    unit: '%',
    baseline: { name: 'plain average', figure: percent('plain') },
    target: { ratioAtLeast },
  });
  for (const lead of events > 1000 && monitorSpread > 0 ? (['clear', 'likely', 'close'] as const) : []) {
    report({
      what: `First is truly best, in the ${count(lead)} of those called ${lead}`,
      figure: percent('right', lead),
      unit: '%',
      baseline: { name: 'chance shown', figure: percent('claimed', lead) },
    });
  }
}

const { marks, field } = ratedEvent('large', { teams: 2000, rounds: 8 });
report({
  what: 'One shortlist of 2,000 teams after 8 rounds',
  figure: await medianMs(11, () => shortlist(appraise(marks), field)),
  unit: 'ms',
  target: { atMost: 100 },
});
