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

export interface ChoiceWords {
  label: string;
  effect: string;
}

export const RULING_WORDS: {
  [Name in RulingName]: { title: string; choices: Record<Rulings[Name], ChoiceWords> };
} = {
  timeOut: {
    title: 'When time runs out',
    choices: {
      grace: {
        label: 'Three more minutes',
        effect: 'The game under way may run 3 minutes over. If it is still undecided then, nobody scores.',
      },
      stop: { label: 'Stop at 0:00', effect: 'Play stops at once. If the game is undecided, nobody scores.' },
      split: {
        label: 'Split the points',
        effect: 'Play stops at once. If the game is undecided, each team gets 5, marked "out of time".',
      },
    },
  },
  firstAfterTie: {
    title: 'Who goes first after a tie or a void game',
    choices: {
      'last-winner': {
        label: 'The latest winner',
        effect: 'The team that most recently won a game goes first. Until one has, the toss decides.',
      },
      alternate: {
        label: 'Take turns',
        effect: 'The team that went second last time goes first. Until one has, the toss decides.',
      },
    },
  },
  bothReachTarget: {
    title: 'When both teams reach the target together',
    choices: {
      'play-on': { label: 'Play on', effect: 'More games are played until one team is ahead.' },
      draw: { label: 'Call it a draw', effect: 'The match ends level.' },
    },
  },
  levelMatch: {
    title: 'When a bracket match ends level',
    choices: {
      'extra-game': {
        label: 'One more game',
        effect: 'A game of Play the Dates, worth no points, picks the team that goes on.',
      },
      'higher-seed': { label: 'Higher seed', effect: 'The better-seeded team goes on, with no more play.' },
    },
  },
  bothCall: {
    title: 'When both teams call at once in a race',
    choices: {
      'check-both': {
        label: 'Check both',
        effect: 'A team wins if it alone is right. Two right or two wrong is a tie.',
      },
      replay: { label: 'Race again', effect: 'The cards are shuffled and the race starts over.' },
    },
  },
  twoTermNumbers: {
    title: 'Cleveland (22, 24) and Trump (45, 47)',
    choices: {
      either: { label: 'Either number', effect: 'Each may lie in the place of either of his presidencies.' },
      first: { label: 'First number only', effect: 'Cleveland counts as 22 and Trump as 45.' },
    },
  },
  period: {
    title: 'The period in Play the Dates',
    choices: {
      'each-game': { label: 'Picked each game', effect: 'The first team picks a period every time.' },
      'whole-round': { label: 'Picked once', effect: 'The period first picked stays for the whole round.' },
    },
  },
};
