import {
  CARD_PACKS,
  matchMinutes,
  DEFAULT_FORMAT,
  DEFAULT_RULINGS,
  SIDES,
  type CardPack,
  type Rulings,
  type Side,
} from '@plunge/rules';
import { tally, type Entry, type Scorable } from '@plunge/scoresheet';
import { newClock, timeLeft, type Clock } from '@plunge/tournament/clock';

/** What a family chooses before it plays. */
export interface TableChoices {
  names: Record<Side, string>;
  /** A tournament round, which has no use for `target`, `youngest`, `packs` or `starters`. */
  round?: boolean;
  target: number;
  youngest: Side;
  packs: readonly CardPack[];
  /** Suggest the starter version of a game that has one. */
  starters: boolean;
  rulings: Rulings;
  /** Someone who is not playing keeps the score. */
  monitored?: boolean;
}

/** A match at a kitchen table, as this device keeps it. */
export interface TableMatch {
  version: 1;
  choices: TableChoices;
  entries: readonly Entry[];
  /** Only a tournament round has these. */
  round?: { toss: Side; clock: Clock };
  /** The second team sits on the left. */
  swapped?: boolean;
}

export const FIRST_CHOICES: TableChoices = {
  names: { a: '', b: '' },
  target: 50,
  youngest: 'a',
  packs: CARD_PACKS,
  starters: false,
  rulings: DEFAULT_RULINGS,
};

export const ROUND_MINUTES = matchMinutes(DEFAULT_FORMAT);

export function newMatch(choices: TableChoices, toss: Side): TableMatch {
  const round = { toss, clock: newClock(ROUND_MINUTES * 60_000) };
  return { version: 1, choices, entries: [], ...(choices.round && { round }) };
}

export function asScorable({ choices, entries, round }: TableMatch): Scorable {
  const { target, rulings, youngest } = choices;
  if (round) return { format: { ...DEFAULT_FORMAT, rulings }, toss: round.toss, entries };
  // With no rotation, any game may come next.
  return { format: { rotation: [], ending: { kind: 'race', target }, rulings }, toss: youngest, entries };
}

/** The match in stored text, or nothing if the text is damaged or from a later release. */
export function readMatch(text: string): TableMatch | undefined {
  try {
    const match = JSON.parse(text) as TableMatch;
    const { names, packs, youngest, target, rulings } = match.choices;
    tally(asScorable(match));
    const sound =
      match.version === 1 &&
      SIDES.every((side) => typeof names[side] === 'string') &&
      SIDES.includes(youngest) &&
      target > 0 &&
      (!match.round ||
        (SIDES.includes(match.round.toss) && Number.isFinite(timeLeft(match.round.clock, 0)))) &&
      Array.isArray(packs) &&
      Object.keys(DEFAULT_RULINGS).every((name) => name in rulings);
    return sound ? match : undefined;
  } catch {
    return undefined;
  }
}
