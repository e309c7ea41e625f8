import { BruteForce } from '../testing/brute-force';
import { pairByFullGraph } from '../testing/full-graph';
import { messyStage } from '../testing/messy-stage';
import { RuleBook } from '../testing/rule-book';
import { swiss } from '../testing/shorthand';
import { afterPlaying, afterRounds, newStage } from '../testing/simulated-stage';
import { sweep } from '../testing/sweep';
import type { SwissInput } from './field';
import { findBreaches } from './find-breaches';
import { type Pairing, pairSwiss } from './pair-swiss';

const placed = ({ matches, bye }: Pairing) =>
  [...matches.flatMap(({ a, b }) => [a, b]), ...(bye ? [bye] : [])].sort();

/** The rules broken in a whole event, other than keeping schools apart. */
function brokenOverEvent(start: SwissInput): string[] {
  const broken: string[] = [];
  for (let input = start; input.record.rounds < input.plannedRounds;) {
    const pairing = pairSwiss(input);
    const [rematches, , extraBye] = new RuleBook(input).costOfDraft(pairing);
    if (rematches + extraBye > 0) broken.push(`${input.record.seed}, round ${input.record.rounds + 1}`);
    input = afterPlaying(input, pairing);
  }
  return broken;
}

it('equals brute force under all six rules on small, messy fields', () => {
  let lookAheadDecided = 0;
  for (let trial = 0; trial < sweep(140, 420); trial++) {
    const input = messyStage(2 + (trial % 7), trial % 4, 1 + (trial % 5), `small ${trial}`);
    const judge = new BruteForce(input);
    const pairing = pairSwiss(input);
    const best = judge.bestScore();
    expect({ trial, score: judge.score(pairing) }).toEqual({ trial, score: best });
    expect(placed(pairing)).toEqual(new RuleBook(input).teams.sort());
    expect(findBreaches(input, pairing)).toEqual(pairing.breaches);
    if (String(best.toSpliced(3, 1)) !== String(judge.shortSightedCost())) lookAheadDecided++;
  }
  expect(lookAheadDecided).toBeGreaterThan(sweep(1, 5));
});

it('equals brute force late in events of 9 and 10 teams', () => {
  for (let trial = 0; trial < sweep(2, 16); trial++) {
    const input = afterRounds(newStage(9 + (trial % 2), 0, `late ${trial}`, 3), 5);
    const planned = { ...input, plannedRounds: 9 };
    const judge = new BruteForce(planned);
    expect(judge.score(pairSwiss(planned))).toEqual(judge.bestScore());
  }
});

const FIELDS = [
  ['13 messy teams', () => messyStage(13, 9, 0, 'a')],
  ['40 messy teams', () => messyStage(40, 12, 0, 'b')],
  ['127 messy teams', () => messyStage(127, 6, 0, 'c')],
  ['128 messy teams', () => messyStage(128, 3, 0, 'd')],
  ['151 teams from a few large schools', () => afterRounds(newStage(151, 8, 'e', 150), 4)],
  ['200 teams in round 7', () => afterRounds(newStage(200, 8, 'f'), 6)],
  ['271 teams in round 3', () => afterRounds(newStage(271, 8, 'g'), 2)],
] as const;

it.each(sweep(FIELDS.slice(0, 3), FIELDS))(
  'costs exactly what the full graph does for %s',
  (_field, make) => {
    const input = make();
    const book = new RuleBook(input);
    const pairing = pairSwiss(input);
    expect(book.costOfDraft(pairing)).toEqual(book.costOfDraft(pairByFullGraph(input)));
    expect(placed(pairing)).toEqual(book.teams.toSorted());
  },
);

it.each([5, 6, 7, 8, 9, 10, 11, 12])('has no rematch or second bye in whole events of %i teams', (teams) => {
  const roundRobin = teams - 1 + (teams % 2);
  for (let trial = 0; trial < sweep(2, 6); trial++) {
    expect(brokenOverEvent(newStage(teams, roundRobin - (trial % 3), `event ${trial}`, 3))).toEqual([]);
  }
});

it.each(sweep([13, 14], [13, 14, 15, 16, 20]))(
  'finds its way through a full round robin of %i teams',
  (teams) => {
    expect(brokenOverEvent(newStage(teams, teams - 1 + (teams % 2), 'long', 3))).toEqual([]);
  },
);

it('keeps looking for a way through the last rounds of a long event', () => {
  expect(brokenOverEvent(sweep(newStage(18, 17, 'y'), newStage(30, 29, 'y')))).toEqual([]);
});

it('saves the few matches that join two odd halves of a field', () => {
  const across = [...'ABCDE'].flatMap((a) => [...'FGHIJKL'].map((b) => [a, b] as const));
  const forbidden = across.filter(([a, b]) => !['AF', 'BG', 'CH'].includes(a + b));
  const input = swiss('A B C D E F G H I J K L', [], { forbidden, plannedRounds: 6 });
  expect(brokenOverEvent(input)).toEqual(['seed, round 4', 'seed, round 5', 'seed, round 6']);
});

it('keeps the rules in order when gaps are enormous', () => {
  const input = afterRounds(newStage(128, 8, 'huge'), 3);
  const adjustments = input.record.teams.map(({ id }, index) => ({ team: id, points: 1.37 ** index }));
  expect(pairSwiss({ ...input, record: { ...input.record, adjustments } }).breaches).toEqual([]);
});
