// Not translated: the publisher's game names are the same in every language.
import type { TricksRules } from '../rule-set';

const CLASH = {
  edition: 'womens',
  mechanic: 'tricks',
  tricks: 10,
  checker: 'era-or-icon',
  packs: ['womens-eras'],
  deal: 'clashDeal',
  setUp: 'mayLook',
  example: 'clashEx',
} as const;

const DATES = {
  edition: 'womens',
  mechanic: 'tricks',
  tricks: 8,
  checker: 'anchor-years',
  packs: ['womens-timeline', 'womens-power'],
  deal: 'yearDeal',
  setUp: 'mayLook',
  example: 'yearEx',
} as const;

const FLIP_IT = { name: 'flip', effect: 'flipDo' } as const;

export const WOMENS_STRATEGY_GAMES: readonly TricksRules[] = [
  {
    ...CLASH,
    id: 'womens/icon-era-clash',
    name: 'Icon Era Clash',
    option: { name: 'reveal', effect: 'revealDo' },
    prompt: 'clashTurn',
    steps: ['clash1', 'clash2'],
  },
  {
    ...CLASH,
    id: 'womens/icon-era-clash-starter',
    name: 'Icon Era Clash Starter',
    starter: true,
    prompt: 'clashEasyTurn',
    steps: ['clashEasy1', 'clash2'],
    houseRules: ['noReveal'],
  },
  {
    ...DATES,
    id: 'womens/play-the-dates',
    name: 'Play the Dates',
    option: FLIP_IT,
    prompt: 'yearTurn',
    steps: ['year1', 'year2', 'year3'],
  },
  {
    ...DATES,
    id: 'womens/play-the-dates-starter',
    name: 'Play the Dates Starter',
    starter: true,
    prompt: 'yearEasyTurn',
    steps: ['yearEasy1', 'year2', 'year3'],
    houseRules: ['noFlip'],
  },
  {
    ...DATES,
    id: 'womens/play-the-dates-icon',
    name: 'Play the Dates + Icon',
    checker: 'anchor-years-icon',
    option: FLIP_IT,
    prompt: 'yearIconTurn',
    steps: ['year1', 'yearIcon1', 'year2', 'year3', 'yearIcon2'],
    example: 'yearIconEx',
  },
];
