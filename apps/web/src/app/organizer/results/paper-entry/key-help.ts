// Not translated: the keys are the same in every language.
export const KEY_HELP = [
  { keys: ['A', 'B', 'T', 'N'], meaning: 'results.paper.key.games' },
  { keys: ['30 10'], meaning: 'results.paper.key.scores' },
  { keys: ['FA', 'FB'], meaning: 'results.paper.key.forfeit' },
  { keys: ['FN'], meaning: 'results.paper.key.neither' },
  { keys: ['DA', 'DB'], meaning: 'results.paper.key.decider' },
  { keys: ['Y'], meaning: 'results.paper.key.yes' },
  { keys: ['Esc'], meaning: 'results.paper.key.escape' },
] as const;
