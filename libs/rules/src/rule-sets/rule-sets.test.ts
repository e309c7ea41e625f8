import { english, TRANSLATORS } from '@plunge/i18n/catalogs';
import { after, dealt, ruleSet, tricks } from '../testing/games';
import { walk } from '../testing/walk';
import {
  DEFAULT_FORMAT,
  DEFAULT_RULINGS,
  findRuleSet,
  outcome,
  possibleOutcomes,
  ROTATION_PRESETS,
  RULE_SETS,
  ruleText,
  RULING_CHOICES,
  rulingChoices,
  SIDES,
  startGame,
  whatToDo,
  type RuleSet,
  type RulingName,
} from '..';

const NEVER_TIES = /play-the-dates|icon-era-clash/;

describe.each(RULE_SETS.map(({ id }) => id))('%s', (id) => {
  const outcomes = NEVER_TIES.test(id) ? ['a', 'b'] : ['a', 'b', 'tie'];

  it.each(SIDES)(
    'ends with 10 points, is decided when it is, and can be undone, from every state (%s first)',
    (first) => {
      expect(walk(dealt(id, { first }))).toEqual({ outcomes, faults: [] });
    },
  );

  it('offers as one-tap outcomes only those that play can reach', () => {
    expect(possibleOutcomes(ruleSet(id))).toEqual(outcomes);
  });

  it.each(['en', 'es'] as const)('says what to do, and has full rules with no blanks (%s)', (language) => {
    const t = TRANSLATORS[language];
    const { setUp, steps, whoWins, example, houseRules } = ruleText(ruleSet(id), DEFAULT_RULINGS);
    const line = whatToDo(dealt(id), { a: 'Owls', b: 'Foxes' });
    expect(steps.length).toBeGreaterThan(1);
    for (const text of [line, setUp, ...steps, whoWins, example, ...houseRules].map((each) => t(each))) {
      expect(text).toMatch(/^[^{}]{20,}$/);
      expect(text).not.toContain('undefined');
    }
  });
});

it.each<[string, RegExp]>([
  ['tournament/dashing-presidents', /4 portrait cards, face down.*wait for their own turn to look/],
  ['tournament/play-the-dates', /6 silver timeline cards.*Leave out gold/],
  ['tournament/whos-the-president', /1 president fact card/],
  ['tournament/knowing-notables', /3 notable cards, with frames over the names/],
  ['womens/dashing-notables', /7 notable cards in a stack, picture side up.*until “GO.”/],
  ['womens/notable-connections', /24 notable cards in a stack, picture side up.*until “GO.”/],
  ['womens/notable-connections-starter', /24 notable cards in a stack, picture side up.*until “GO.”/],
  ['womens/knowing-notables', /3 notable cards, picture side up.*read the fact sides of its own/],
  ['womens/knowing-notables-starter', /4 notable cards, picture side up.*read the fact sides of its own/],
  ['womens/icon-era-clash', /10 era cards, face down.*look at its own/],
  ['womens/icon-era-clash-starter', /10 era cards, face down.*look at its own/],
  ['womens/play-the-dates', /8 timeline cards, face down.*look at its own/],
  ['womens/play-the-dates-starter', /8 timeline cards, face down.*look at its own/],
  ['womens/play-the-dates-icon', /8 timeline cards, face down.*look at its own/],
  ['womens/challenge', /3 Challenge cards, face down.*may look.*Power cards face down/],
  ['womens/era-caption-match', /3 era cards, face down.*look at its own/],
  ['womens/era-iq', /1 era card and 1 Power card, face down.*look at its own/],
])('deals %s as the publisher does', (id, words) => {
  expect(english(ruleText(ruleSet(id), DEFAULT_RULINGS).setUp)).toMatch(words);
});

it('keeps every rule of a race when a dead heat is run again', () => {
  const rulings = { ...DEFAULT_RULINGS, bothCall: 'replay' } as const;
  expect(walk(dealt('womens/dashing-notables', { rulings }))).toEqual({
    outcomes: ['a', 'b', 'tie'],
    faults: [],
  });
});

// Sheets store these ids forever.
it('keeps the 17 ids, each on its mechanic', () => {
  expect(Object.fromEntries(RULE_SETS.map(({ id, mechanic }) => [id, mechanic]))).toMatchObject({
    'tournament/dashing-presidents': 'race',
    'tournament/play-the-dates': 'tricks',
    'tournament/whos-the-president': 'fewest-guesses',
    'tournament/knowing-notables': 'most-right',
    'womens/knowing-notables': 'guess-budget',
    'womens/knowing-notables-starter': 'most-right',
    'womens/icon-era-clash': 'tricks',
    'womens/icon-era-clash-starter': 'tricks',
    'womens/dashing-notables': 'race',
    'womens/challenge': 'most-right',
    'womens/notable-connections': 'race',
    'womens/notable-connections-starter': 'race',
    'womens/era-caption-match': 'fewest-guesses',
    'womens/era-iq': 'fewest-guesses',
    'womens/play-the-dates': 'tricks',
    'womens/play-the-dates-starter': 'tricks',
    'womens/play-the-dates-icon': 'tricks',
  });
});

it('gives each rule set an id of its own, which begins with its edition', () => {
  expect(
    RULE_SETS.filter((one) => findRuleSet(one.id) !== one || !one.id.startsWith(`${one.edition}/`)),
  ).toEqual([]);
});

it('builds the presets from games that exist', () => {
  expect(ROTATION_PRESETS.flatMap(({ rotation }) => rotation).filter((id) => !findRuleSet(id))).toEqual([]);
});

it.each(Object.keys(RULING_CHOICES) as RulingName[])('lists the default of %s first', (name) => {
  expect(DEFAULT_RULINGS[name]).toBe(RULING_CHOICES[name][0]);
  expect(rulingChoices(name).map(({ value }) => value)).toEqual(RULING_CHOICES[name]);
});

it('writes a house rule in the choice that is in force', () => {
  const { houseRules } = ruleText(ruleSet('tournament/dashing-presidents'), {
    ...DEFAULT_RULINGS,
    twoTermNumbers: 'first',
  });
  expect(houseRules.map((rule) => english(rule))).toContainEqual(
    expect.stringMatching(/^★.*Cleveland counts as 22/),
  );
});

describe('a made-up rule set, as one entry of data', () => {
  const QUICK_DATES: RuleSet = {
    id: 'tournament/quick-dates',
    name: 'Quick Dates',
    edition: 'tournament',
    mechanic: 'tricks',
    tricks: 3,
    checker: 'years',
    option: { name: 'flip', effect: 'flipDo' },
    packs: ['timeline'],
    deal: 'knowDeal',
    prompt: 'knowTurn',
    steps: ['dates1', 'dates2'],
    example: 'datesEx',
  };
  const game = startGame(QUICK_DATES, { first: 'b', rulings: DEFAULT_RULINGS });

  it('is scored', () => {
    expect(walk(game)).toEqual({ outcomes: ['a', 'b'], faults: [] });
    expect(outcome(after(game, { type: 'option', team: 'a' }, ...tricks('aab')))).toBe('a');
  });

  it('says what to do', () => {
    expect(english(whatToDo(game, { a: 'Owls', b: 'Foxes' }))).toBe(
      'Deal each team 3 notable cards, with frames over the names. Foxes: show either side of a card. One guess for Owls.',
    );
  });

  it('gets its rules page', () => {
    const { steps, whoWins } = ruleText(QUICK_DATES, DEFAULT_RULINGS);
    expect(english(steps.at(-1)!)).toContain('may call Flip-It');
    expect(english(whoWins)).toBe('Play 3 tricks. The team that takes more of them wins. There are no ties.');
  });
});

it("plays the publisher's round by default, and gives 60 seconds in every race", () => {
  expect(DEFAULT_FORMAT.ending).toEqual({ kind: 'timed', minutes: 18 });
  expect(RULE_SETS.flatMap((each) => (each.mechanic === 'race' ? each.seconds : []))).toEqual([
    60, 60, 60, 60,
  ]);
});
