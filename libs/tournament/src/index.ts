export * from './clock';
export { baseClock, leadingClocks, tableClock } from './round-clocks';
export { forecast, type Forecast, startOf } from './forecast';
export { nameKey } from './name-key';
export { seededRandom, shuffled } from './random';
export { standings } from './standings/standings';
export type { Standing } from './standings/tally';
export type { TeamRound } from './standings/team-rounds';
export * from './vocabulary';
export * from './named-division';
export { assignTables, type SeatingInput } from './assign-tables';
export { type Breach, describeBreach } from './swiss/breach';
export type { SwissInput } from './swiss/field';
export type { Draft } from './swiss/draft';
export { findBreaches } from './swiss/find-breaches';
export { type Pairing, pairSwiss } from './swiss/pair-swiss';
export { sharedSchool } from './schools';
export { seatInWaves } from './seat-in-waves';
export { explainPairing } from './swiss/explain-pairing';
export * from './stages/stage-plan';
export * from './planner/stage-sizes';
export { acrossPools, type Finisher } from './stages/across-pools';
export * from './stages/cut';
export { crossover } from './brackets/crossover';
export * from './pools/pool-standings';
export { poolSchedule } from './pools/schedule';
export { snakePools } from './pools/snake';
export { type BracketPart, bracketLayout, type BracketSlot, type Source } from './brackets/layout';
export * from './brackets/bracket';
export * from './brackets/round-names';
export { type DayInput, type DayPlan, planDay } from './planner/plan-day';
export { FULL_PACE, type Pace, usualPace } from './planner/usual-pace';
export { planRest, type RestPlan } from './planner/plan-rest';
export {
  compareTurns,
  endOf,
  inOrder,
  LINE_KEYS,
  type LineMessage,
  linesOf,
  overlap,
  type Turn,
} from './planner/timetable';
export { byClock, type ClockedDivision, clockIdOf } from './planner/clocks';
export type { ClockProgress } from './planner/lay-out';
export * from './planner/needs';
export * from './planner/check-timetable';
export * from './planner/edit-timetable';
export { type Appraisal, appraise, type Mark } from './shortlist/appraise';
export * from './shortlist/shortlist';
export * from './rehearsal-id';
export * from './students/make-teams';
export { madeUpNames, teamNames } from './students/team-names';
export * from './limits';
export { groupedBy } from './seasons/grouped-by';
export { sameAcrossEvents } from './seasons/identity';
export { areNear, looseName, nearFinder } from './seasons/near-names';
export { type Earned, earnedIn } from './seasons/points';
export { bestOf, rankedByPoints, totalOf } from './seasons/totals';
export { qualify } from './seasons/qualify';
