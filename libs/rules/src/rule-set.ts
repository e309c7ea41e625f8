import type { CardPack } from './card-packs';
import type { TextName } from './text';
import type { PlayedOutcome } from './vocabulary';

export const EDITIONS = ['tournament', 'womens'] as const;
export type Edition = (typeof EDITIONS)[number];

interface Described {
  /** The edition, a slash and the game. Sheets store it, so it never changes. */
  id: string;
  /** The publisher's, and the same in every language. */
  name: string;
  edition: Edition;
  /** An easier version, for younger players. Its id is the full game's with `-starter` after it. */
  starter?: true;
  packs: readonly CardPack[];
  /** What to deal. It opens both “What to do” and the written setup. */
  deal: TextName;
  /** The rest of the setup. */
  setUp?: TextName;
  /** What to do in a turn. `{lead}` is the team that leads, shows or asks; `{other}` is its rival. */
  prompt: TextName;
  steps: readonly TextName[];
  example: TextName;
  /** Gaps in the publisher's rules that we fill, beyond those common to the mechanic. */
  houseRules?: readonly TextName[];
  /** The settings that bear on this game alone. */
  settings?: readonly ('twoTermNumbers' | 'period')[];
}

/** Something that each team may call once a game, when it is the one to respond. */
export interface OnceAGame {
  name: TextName;
  effect: TextName;
}

export interface RaceRules extends Described {
  mechanic: 'race';
  /** How long the other team has after the first call. */
  seconds: number;
  /** A sentence that says what makes a team right. */
  rightIf: TextName;
  checker?: 'presidents' | 'first-names' | 'groups';
}

export interface TricksRules extends Described {
  mechanic: 'tricks';
  tricks: number;
  picksPeriod?: true;
  option?: OnceAGame;
  checker?: 'years' | 'anchor-years' | 'anchor-years-icon' | 'era-or-icon';
}

export interface FewestGuessesRules extends Described {
  mechanic: 'fewest-guesses';
  guesses: number;
  checker?: 'president-clues';
}

export interface MostRightRules extends Described {
  mechanic: 'most-right';
  /** How many guesses each team gets: one at each of its rival's cards. */
  cards: number;
  /** Whether the teams swap after every card, or once, when a team's cards are used up. */
  swap: 'each-card' | 'halfway';
  /** The score is counted in cards, and a wrong guess leaves the card with the team that showed it. */
  keepsCards?: true;
  option?: OnceAGame;
}

export interface GuessBudgetRules extends Described {
  mechanic: 'guess-budget';
  cards: number;
  guessesPerCard: number;
  guessesInAll: number;
}

export type RuleSet = RaceRules | TricksRules | FewestGuessesRules | MostRightRules | GuessBudgetRules;

export function canTie(ruleSet: RuleSet): boolean {
  return ruleSet.mechanic !== 'tricks';
}

export function hasFirstTeam(ruleSet: RuleSet): boolean {
  return ruleSet.mechanic !== 'race';
}

export function possibleOutcomes(ruleSet: RuleSet): PlayedOutcome[] {
  return canTie(ruleSet) ? ['a', 'b', 'tie'] : ['a', 'b'];
}

export const GAME_KINDS = ['speed', 'strategy', 'trivia'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export function kindOf({ mechanic }: RuleSet): GameKind {
  if (mechanic === 'race') return 'speed';
  return mechanic === 'tricks' ? 'strategy' : 'trivia';
}
