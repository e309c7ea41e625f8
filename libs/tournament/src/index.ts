export {
  addTime,
  type Clock,
  type ClockPhase,
  clockPhase,
  newClock,
  pauseClock,
  startClock,
  timeLeft,
} from './clock';
export { nameKey } from './name-key';
export { seededRandom, shuffled } from './random';
export { standings } from './standings/standings';
export type { Standing } from './standings/tally';
export type { TeamRound } from './standings/team-rounds';
export * from './vocabulary';
export { assignTables, type SeatingInput } from './assign-tables';
export { type Breach, describeBreach } from './swiss/breach';
export type { SwissInput } from './swiss/field';
export type { Draft } from './swiss/draft';
export { findBreaches } from './swiss/find-breaches';
export { type Pairing, pairSwiss } from './swiss/pair-swiss';
export { sharedSchool } from './schools';
export { seatInWaves } from './seat-in-waves';
export { explainPairing } from './swiss/explain-pairing';
