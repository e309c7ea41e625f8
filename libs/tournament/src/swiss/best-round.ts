import { compareCosts, type Pair, totalCost } from '../matching/cost';
import { matchingsByCost } from '../matching/matchings-by-cost';
import type { Field } from './field';
import { drawsAllowed, findSchedule, roundsAtMost } from './look-ahead/bounded-search';
import { ExactSearch } from './look-ahead/exact-search';
import { afterRound, isRoomy, mayPairIn, type Prospect, prospectOf } from './look-ahead/prospect';
import { type Penalties, penaltiesOf } from './penalties';

const EXACT_UP_TO = 12;
const MAX_CANDIDATES = 60;
const MAX_DRAWS = 3000;
/** Roughly how many pairs of teams the bounded search may look at. */
const SEARCH_WORK = 5e6;

/** The best pairing under all the rules, as pairs of positions. */
export function bestRound(field: Field): Pair[] {
  const penalties = penaltiesOf(field);
  const prospect = prospectOf(field);
  if (field.laterRounds === 0 || isRoomy(prospect, field.laterRounds + 1)) return cheapest(penalties);
  return (field.teams.length <= EXACT_UP_TO ? searchExactly : searchWithinBounds)(field, penalties, prospect);
}

/** How many of the later rounds can be clean after this one: exactly in a small field, at least in a large one. */
export function cleanRoundsAfter(field: Field, round: readonly Pair[]): number {
  const prospect = afterRound(prospectOf(field), round);
  if (isRoomy(prospect, field.laterRounds)) return field.laterRounds;
  const limit = roundsAtMost(prospect, field.laterRounds);
  return field.teams.length <= EXACT_UP_TO
    ? new ExactSearch().mostRounds(prospect, limit)
    : findSchedule(prospect, limit, field.seed).length;
}

function searchExactly({ laterRounds }: Field, penalties: Penalties, prospect: Prospect): Pair[] {
  const search = new ExactSearch();
  const fromNow = search.mostRounds(prospect, roundsAtMost(prospect, laterRounds + 1));
  // When this round cannot be clean, later ones still may be, if its bye opens the next to other teams.
  const hope = fromNow > 0 ? fromNow - 1 : mostAfterBye(search, prospect, laterRounds);
  let best = { round: cheapest(penalties), later: 0 };
  for (const round of candidates(penalties)) {
    if (best.later === hope) break;
    const next = afterRound(prospect, round);
    const later = fromNow > 0 ? hope * Number(search.canPlay(next, hope)) : search.mostRounds(next, hope);
    if (later > best.later) best = { round, later };
  }
  return best.round;
}

function mostAfterBye(search: ExactSearch, prospect: Prospect, limit: number): number {
  const bye = prospect.byes.length;
  if (bye % 2 === 0) return 0;
  const prospects = prospect.byes.map((_, team) => afterRound(prospect, [[team, bye]]));
  return Math.max(...prospects.map((next) => search.mostRounds(next, roundsAtMost(next, limit))));
}

function searchWithinBounds(field: Field, penalties: Penalties, prospect: Prospect): Pair[] {
  const { size } = penalties;
  const hope = roundsAtMost(prospect, field.laterRounds + 1) - 1;
  let tries = Math.min(MAX_CANDIDATES, SEARCH_WORK / (size ** 2 * (size + drawsAllowed(hope))));
  let best: { round: Pair[]; later: number } = { round: [], later: -1 };
  for (const round of candidates(penalties)) {
    const later = cleanRoundsAfter(field, round);
    if (later > best.later) best = { round, later };
    if (best.later >= hope) return best.round;
    if (--tries <= 0) break;
  }

  // None of the closest pairings will do, so plan all the rounds first and play the cheapest of them now.
  // This search is the longest, as it may have to find again what an earlier round came upon by luck.
  const draws = drawsAllowed(hope) + Math.min(MAX_DRAWS, SEARCH_WORK / size ** 2);
  const schedule = findSchedule(prospect, hope + 1, field.seed, draws);
  if (schedule.length - 1 <= best.later) return best.round;
  const mayPair = mayPairIn(prospect);
  const playableNow = schedule.filter((round) => round.every(([u, v]) => mayPair(u, v)));
  return (
    playableNow.sort((x, y) => compareCosts(totalCost(penalties, x), totalCost(penalties, y)))[0] ??
    best.round
  );
}

/** The pairings that do best by the rules above the look-ahead, in the order of the rules below it. */
function* candidates(penalties: Penalties): Generator<Pair[], void> {
  let least: number | undefined;
  for (const round of matchingsByCost(penalties)) {
    const broken = Math.floor(totalCost(penalties, round).major / penalties.lookAheadRank);
    if (broken > (least ??= broken)) return;
    yield round;
  }
}

function cheapest(penalties: Penalties): Pair[] {
  // Every two teams have a finite cost, so there is always a first.
  const [round = []] = matchingsByCost(penalties);
  return round;
}
