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
