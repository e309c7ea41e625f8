import type { TricksRules } from '../rule-set';

const CLASH_STEPS = [
  "The other team plays a card, and takes the trick if the two cards have the same era or any icon in common. If not, the trick is the leader's.",
];

const CLASH = {
  edition: 'womens',
  mechanic: 'tricks',
  tricks: 10,
  checker: 'era-or-icon',
  packs: ['womens-eras'],
  deal: 'Deal each team 10 era cards, face down.',
  setUp: 'Each team may look at its own cards.',
  example:
    'The Owls lead a Moving Forward card with Performers and STEM+. The Foxes play A New Century with STEM+. The icon matches, so the Foxes take the trick and lead.',
} as const;

const DATES_STEPS = [
  'The other team reads any fact from one of its cards and plays that card face up.',
  '"Before" is won by the earlier year, "after" by the later, and "anchor" by the year closer to the anchor. If they are level, the leader loses the trick.',
];

const DATES = {
  edition: 'womens',
  mechanic: 'tricks',
  tricks: 8,
  checker: 'anchor-years',
  packs: ['womens-timeline', 'womens-power'],
  deal: 'Deal each team 8 timeline cards, face down, and turn up a Power card for the anchor year.',
  setUp: 'Each team may look at its own cards.',
  example:
    'The anchor is 1920, and the Owls lead 1910 and call "anchor". The Foxes play 1930. Both are ten years off, so the Foxes take the trick.',
} as const;

const DATES_LEAD =
  'The leader reads a fact, puts its card face down and calls "before", "after" or "anchor".';
const FLIP_IT = { name: 'Flip-It', effect: 'The leader shows its year before the other team plays.' };

export const WOMENS_STRATEGY_GAMES: readonly TricksRules[] = [
  {
    ...CLASH,
    id: 'womens/icon-era-clash',
    name: 'Icon Era Clash',
    option: {
      name: 'Reveal',
      effect:
        'The leader reads out the notable women at the bottom of its card. The call is used up even if it lists none.',
    },
    prompt:
      '{lead}: read the caption and three names, card face down. A matching era or icon wins it for {other}.',
    steps: [
      "The leader reads out a card's caption and its three women, and puts it face down.",
      ...CLASH_STEPS,
    ],
  },
  {
    ...CLASH,
    id: 'womens/icon-era-clash-starter',
    name: 'Icon Era Clash Starter',
    starter: true,
    prompt: '{lead}: play a card face up. A matching era or icon wins it for {other}.',
    steps: [
      "The leader reads out a card's caption and its three women, and puts it face up.",
      ...CLASH_STEPS,
    ],
    houseRules: ['With nothing hidden, there is no Reveal.'],
  },
  {
    ...DATES,
    id: 'womens/play-the-dates',
    name: 'Play the Dates',
    option: FLIP_IT,
    prompt:
      '{lead}: read a fact, card face down, and call "before", "after" or "anchor". Level goes to {other}.',
    steps: [DATES_LEAD, ...DATES_STEPS],
  },
  {
    ...DATES,
    id: 'womens/play-the-dates-starter',
    name: 'Play the Dates Starter',
    starter: true,
    prompt:
      '{lead}: read a fact, card face up, and call "before", "after" or "anchor". Level goes to {other}.',
    steps: [
      'The leader reads a fact, puts its card face up and calls "before", "after" or "anchor".',
      ...DATES_STEPS,
    ],
    houseRules: ['With nothing hidden, there is no Flip-It.'],
  },
  {
    ...DATES,
    id: 'womens/play-the-dates-icon',
    name: 'Play the Dates + Icon',
    checker: 'anchor-years-icon',
    option: FLIP_IT,
    prompt:
      '{lead}: read a fact, call "before", "after" or "anchor", and name its icon. Both must work for {other}.',
    steps: [
      DATES_LEAD,
      'It also names the icon on that fact: Activism, First, Law, Organization or "none".',
      ...DATES_STEPS,
      'The other team needs the same icon (or none as well) on top of the year. Without it, the leader takes the trick.',
    ],
    example:
      'The Owls lead 1920 and call "before, Law". The Foxes take the trick with 1900 or 1920 and Law. They lose it with 1900 and First, or with 1950 and Law.',
  },
];
