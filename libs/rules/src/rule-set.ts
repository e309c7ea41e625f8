import type { CardPack } from './card-packs';
import type { RulingName } from './rulings';
import type { PlayedOutcome } from './vocabulary';

export const EDITION_NAMES = { tournament: 'Tournament games', womens: "Women's HistoryPlunge" } as const;
export type Edition = keyof typeof EDITION_NAMES;

interface Described {
  /** The edition, a slash and the game. Sheets store it, so it never changes. */
  id: string;
  name: string;
  edition: Edition;
  /** An easier version, for younger players. Its id is the full game's with `-starter` after it. */
  starter?: true;
  packs: readonly CardPack[];
  /** What to deal. It opens both the coach and the written set-up. */
  deal: string;
  /** The rest of the set-up. */
  setUp?: string;
  /** The coach's line for a turn. `{lead}` is the team that leads, shows or asks; `{other}` is its rival. */
  prompt: string;
  steps: readonly string[];
  example: string;
  /** Gaps in the publisher's rules that we fill, beyond those common to the mechanic. */
  houseRules?: readonly string[];
  /** The settings that bear on this game alone. */
  settings?: readonly RulingName[];
}

/** Something that each team may call once a game, when it is the one to respond. */
export interface OnceAGame {
  name: string;
  effect: string;
}

export interface RaceRules extends Described {
  mechanic: 'race';
  /** How long the other team has after the first call. */
  seconds: number;
  /** What makes a team right, to finish "A team is right if". */
  rightIf: string;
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

/** A name that tells apart the games that both editions have. */
export function fullName({ name, edition }: RuleSet): string {
  return edition === 'womens' ? `${name} (Women's)` : name;
}
