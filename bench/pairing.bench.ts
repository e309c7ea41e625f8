import { assignTables, pairSwiss, standings, type SwissInput } from '@plunge/tournament';
import { pairByFullGraph } from '../libs/tournament/src/testing/full-graph';
import { RuleBook } from '../libs/tournament/src/testing/rule-book';
import { afterPlaying, afterRounds, newStage } from '../libs/tournament/src/testing/simulated-stage';
import { medianMs, progress, report } from './harness';

const ROUNDS = 8;
const WITHIN_A_SECOND = { atMost: 1000 };

await slowestRound(272);
await besideFullGraph(272);
await besideFullGraph(512);
await slowestRound(1024);
await slowestRound(2000);
await standingsAndTables();
smallEvents(1000);

/** Each round is paired once, as on the day, so the first field also pays for warming up. */
async function slowestRound(teams: number) {
  let input = newStage(teams, ROUNDS, 'bench');
  const times = [];
  while (input.record.rounds < ROUNDS) {
    const started = performance.now();
    const pairing = pairSwiss(input);
    times.push(performance.now() - started);
    input = afterPlaying(input, pairing);
  }
  report({
    what: `Pairing ${teams} teams, slowest of ${ROUNDS} rounds`,
    figure: Math.max(...times),
    unit: 'ms',
    target: WITHIN_A_SECOND,
  });
}

async function besideFullGraph(teams: number) {
  progress(`Pairing ${teams} teams on the full graph`);
  const input = midEvent(teams);
  const name = 'full graph (edmonds-blossom-fixed)';
  report({
    what: `Pairing ${teams} teams, round 5`,
    figure: await medianMs(5, () => pairSwiss(input)),
    unit: 'ms',
    baseline: { name, figure: await medianMs(3, () => pairByFullGraph(input)) },
    target: WITHIN_A_SECOND,
  });

  const book = new RuleBook(input);
  const [ours, theirs] = [pairSwiss(input), pairByFullGraph(input)].map((draft) => book.costOfDraft(draft));
  const broken = (cost: number[]) => cost[0] + cost[2] + cost[3];
  report({
    what: 'Its broken rules',
    figure: broken(ours),
    unit: 'rules',
    target: { atMost: broken(theirs) },
  });
  report({
    what: 'Its squared gaps',
    figure: ours[5],
    unit: 'points²',
    baseline: { name, figure: theirs[5] },
    target: { ratioAtMost: 1.01 },
  });
}

async function standingsAndTables() {
  const { record } = afterRounds(newStage(512, ROUNDS, 'bench'), ROUNDS);
  report({
    what: `Standings of 512 teams after ${ROUNDS} rounds`,
    figure: await medianMs(21, () => standings(record)),
    unit: 'ms',
  });

  const input = midEvent(2000);
  const { matches } = pairSwiss(input);
  const tables = matches.map((_, index) => ({ id: `${index}`, schools: [`School ${index % 400}`] }));
  const teams = input.record.teams.map((team, index) => ({
    ...team,
    visited: [1, 3, 7, 9].map((step) => `${(index * step) % 1000}`),
  }));
  report({
    what: 'Giving out 1,000 tables',
    figure: await medianMs(5, () => assignTables({ matches, tables, teams, seed: 'bench' })),
    unit: 'ms',
    target: WITHIN_A_SECOND,
  });
}

/** Each event is a full round robin or up to two rounds short of one, so a clean schedule always exists. */
function smallEvents(events: number) {
  progress(`Playing ${events} events of 5 to 12 teams`);
  let faults = 0;
  for (let event = 0; event < events; event++) {
    const teams = 5 + (event % 8);
    let input = newStage(teams, teams - 1 + (teams % 2) - (event % 3), `event ${event}`, 3);
    while (input.record.rounds < input.plannedRounds) {
      const pairing = pairSwiss(input);
      const [rematches, , extraByes] = new RuleBook(input).costOfDraft(pairing);
      faults += rematches + extraByes;
      input = afterPlaying(input, pairing);
    }
  }
  report({ what: 'Rematches and second byes', figure: faults, unit: 'in all', target: { atMost: 0 } });
}

function midEvent(teams: number): SwissInput {
  return afterRounds(newStage(teams, ROUNDS, 'bench'), 4);
}
