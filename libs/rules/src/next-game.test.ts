import { atLevel, kindOf, playableWith, RULE_SETS, suggestNext, type RuleSet } from '.';
import { ruleSet } from './testing/games';

const ids = (ruleSets: RuleSet[]) => ruleSets.map(({ id }) => id);

function followSuggestions(choices: readonly RuleSet[], count: number) {
  const played: RuleSet[] = [];
  while (played.length < count) played.push(suggestNext(choices, played) as RuleSet);
  return played;
}

it('offers a game only with every kind of card that it needs', () => {
  expect(ids(playableWith(['presidents', 'womens-timeline']))).toEqual([
    'tournament/dashing-presidents',
    'tournament/whos-the-president',
  ]);
});

it('goes round speed, strategy and trivia, and repeats no game while another of its kind waits', () => {
  const played = followSuggestions(atLevel(RULE_SETS, 'full'), 9);
  expect(played.map(kindOf).join(' ')).toBe('speed strategy trivia '.repeat(3).trim());
  expect(new Set(played).size).toBe(9);
});

it("follows on from the players' own picks", () => {
  const picks = [ruleSet('womens/era-iq'), ruleSet('womens/dashing-notables')];
  expect(suggestNext(RULE_SETS, picks)?.id).toBe('tournament/play-the-dates');
});

it('suggests the only game again, and nothing with no cards', () => {
  expect(ids(followSuggestions(playableWith(['timeline']), 2))).toEqual(
    Array(2).fill('tournament/play-the-dates'),
  );
  expect(suggestNext([], [])).toBeUndefined();
});

it('takes either the starter or the full version of a game', () => {
  expect(ids(atLevel(playableWith(['womens-eras']), 'starter'))).toEqual([
    'womens/icon-era-clash-starter',
    'womens/era-caption-match',
  ]);
  expect(ids(atLevel(playableWith(['womens-eras']), 'full'))).toEqual([
    'womens/icon-era-clash',
    'womens/era-caption-match',
  ]);
});
