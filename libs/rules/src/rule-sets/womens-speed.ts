import type { RaceRules } from '../rule-set';

const START = {
  edition: 'womens',
  mechanic: 'race',
  seconds: 60,
  packs: ['womens-notables'],
  setUp: 'The backs have the answers. Nobody looks through a stack until "GO".',
  prompt: 'Say "Ready, Set, GO", and listen for the first "HistoryPlunge".',
} as const;

const CALL =
  'Sort with the facts showing if you like, but turn every card picture up before calling "HistoryPlunge".';
const NAMING = 'When checked, name each woman from her picture, then turn her card to see.';
const GROUPS =
  'On "Ready, Set, GO", look for two groups of three and lay them apart. A group has three Primary Eras in a row, and one icon that all three women carry.';

const NOTABLE_CONNECTIONS: RaceRules = {
  ...START,
  id: 'womens/notable-connections',
  name: 'Notable Connections',
  checker: 'groups',
  deal: 'Deal each team 24 notable cards in a stack, picture up.',
  rightIf: 'both groups hold and it names all six women',
  steps: [GROUPS, CALL, NAMING],
  example:
    'Three Creatives from the second, fourth and third eras make a group. Three from the second, second and third do not, and nor do three who share icons only in pairs.',
  houseRules: [
    'The three eras must differ and be neighbors, but may lie in any order. The last era is no neighbor of the first.',
    'A card belongs to one group only.',
  ],
};

export const WOMENS_SPEED_GAMES: readonly RaceRules[] = [
  {
    ...START,
    id: 'womens/dashing-notables',
    name: 'Dashing Notables',
    checker: 'first-names',
    deal: 'Deal each team 7 notable cards in a stack, picture up.',
    rightIf: 'the first names run from A to Z and it names all seven women in order',
    steps: ['On "Ready, Set, GO", line the cards up from A to Z by first name.', CALL, NAMING],
    example:
      'The Owls call first with the order right, but cannot name their fifth woman. The Foxes called in time but put Sally before Rosa. It is a tie.',
    houseRules: ['Matching first names may lie either way round. Ignore capitals, accents and punctuation.'],
  },
  NOTABLE_CONNECTIONS,
  {
    ...NOTABLE_CONNECTIONS,
    id: 'womens/notable-connections-starter',
    name: 'Notable Connections Starter',
    starter: true,
    rightIf: 'both groups hold',
    steps: [GROUPS, CALL, 'The women need not be named.'],
  },
];
