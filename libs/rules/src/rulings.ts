/** The house rules that an organizer can set. The first choice of each is the default. */
export const RULING_CHOICES = {
  timeOut: ['grace', 'stop', 'split'],
  firstAfterTie: ['last-winner', 'alternate'],
  bothReachTarget: ['play-on', 'draw'],
  levelMatch: ['extra-game', 'higher-seed'],
  bothCall: ['check-both', 'replay'],
  twoTermNumbers: ['either', 'first'],
  period: ['each-game', 'whole-round'],
} as const;

export type RulingName = keyof typeof RULING_CHOICES;
export type Rulings = { [Name in RulingName]: (typeof RULING_CHOICES)[Name][number] };

export const DEFAULT_RULINGS: Rulings = {
  timeOut: 'grace',
  firstAfterTie: 'last-winner',
  bothReachTarget: 'play-on',
  levelMatch: 'extra-game',
  bothCall: 'check-both',
  twoTermNumbers: 'either',
  period: 'each-game',
};
