// Not translated: the publisher's game names are the same in every language.
import type { RaceRules } from '../rule-set';

const START = {
  edition: 'womens',
  mechanic: 'race',
  seconds: 60,
  packs: ['womens-notables'],
  setUp: 'speedSetUp',
  prompt: 'speedTurn',
} as const;

const NOTABLE_CONNECTIONS: RaceRules = {
  ...START,
  id: 'womens/notable-connections',
  name: 'Notable Connections',
  checker: 'groups',
  deal: 'groupDeal',
  rightIf: 'groupRight',
  steps: ['group1', 'speedCall', 'speedName'],
  example: 'groupEx',
  houseRules: ['groupEras', 'groupOnce'],
};

export const WOMENS_SPEED_GAMES: readonly RaceRules[] = [
  {
    ...START,
    id: 'womens/dashing-notables',
    name: 'Dashing Notables',
    checker: 'first-names',
    deal: 'abcDeal',
    rightIf: 'abcRight',
    steps: ['abc1', 'speedCall', 'speedName'],
    example: 'abcEx',
    houseRules: ['abcSame'],
  },
  NOTABLE_CONNECTIONS,
  {
    ...NOTABLE_CONNECTIONS,
    id: 'womens/notable-connections-starter',
    name: 'Notable Connections Starter',
    starter: true,
    rightIf: 'groupEasyRight',
    steps: ['group1', 'speedCall', 'groupEasy'],
  },
];
