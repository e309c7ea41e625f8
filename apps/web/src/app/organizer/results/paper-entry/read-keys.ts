import type { NewResult } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { decidingGame, type MatchFormat, type Outcome, type Points, type Side } from '@plunge/rules';
import { gamesOnPaper, type PaperGames } from '@plunge/scoresheet';
import { unlikelyScore } from '../match/unlikely-score';

/** The letters are the same in every language, and each language's instructions name them. */
export const OUTCOME_KEYS: Record<Outcome, string> = {
  a: 'A',
  b: 'B',
  tie: 'T',
  void: 'N',
  'out-of-time': 'S',
};
const OUTCOMES_BY_KEY = new Map(
  Object.entries(OUTCOME_KEYS).map(([outcome, key]) => [key, outcome as Outcome]),
);

/** What has been typed for a sheet so far. With no `ending` it cannot be saved. */
export interface Reading extends Partial<Pick<PaperGames, 'games' | 'points' | 'next' | 'fault'>> {
  ending?: NonNullable<NewResult['ending']>;
  /** What is still to be typed. Unlike a fault, it is said only when Enter comes too soon. */
  lacks?: Message;
}

const sideOf = (key: string): Side => (key === 'A' ? 'a' : 'b');

function readScores(text: string): Reading {
  const [, a, b] = /^(\d{1,3})(?:[\s+\-–/.,:]+(\d{1,3})?)?$/.exec(text) ?? [];
  if (a === undefined) return { fault: msg('results.paper.twoScores') };
  if (b === undefined) return { lacks: msg('results.paper.secondScore') };
  const points: Points = { a: Number(a), b: Number(b) };
  return points.a % 5 === 0 && (points.a + points.b) % 10 === 0
    ? { points, ending: { kind: 'played', points } }
    : { lacks: msg('results.paper.impossible', { score: `${a}–${b}` }) };
}

function readGames(text: string, format: MatchFormat): Reading {
  const keys = [...text.replace(/\s/g, '')];
  const stray = keys.findIndex((key) => !OUTCOMES_BY_KEY.has(key));
  const outcomes = (stray < 0 ? keys : keys.slice(0, stray)).flatMap((key) => OUTCOMES_BY_KEY.get(key) ?? []);
  const sheet = gamesOnPaper(format, outcomes);
  if (sheet.fault) return sheet;
  if (stray >= 0) return { ...sheet, fault: msg('results.paper.strayKey', { letter: keys[stray] ?? '' }) };
  if (outcomes.length === 0) return { next: sheet.next, lacks: msg('results.paper.typeSomething') };
  return { ...sheet, ending: { kind: 'played', points: sheet.points, games: outcomes } };
}

/** "ABTA", "30 10", "FB" for a forfeit by the second team, and "DA" after a level bracket match for its deciding game. */
function readEnding(text: string, format: MatchFormat): Reading {
  if (text.startsWith('F')) {
    const absent = /^F\s*([ABN])$/.exec(text)?.[1];
    return absent
      ? { ending: { kind: 'forfeit', absent: absent === 'N' ? 'both' : sideOf(absent) } }
      : { lacks: msg('results.paper.afterF') };
  }
  const [, played = text, asked, winner] = /^(.+?)\s*(D)\s*([AB])?$/.exec(text) ?? [];
  const reading = /^\d/.test(played) ? readScores(played) : readGames(played, format);
  const { ending, ...sheet } = reading;
  if (ending?.kind !== 'played') return reading;
  if (!decidingGame(format) || ending.points.a !== ending.points.b)
    return asked ? { ...sheet, fault: msg('event-refusals.needlessDecider') } : reading;
  return winner
    ? { ...sheet, next: undefined, ending: { ...ending, decider: sideOf(winner) } }
    : { ...sheet, lacks: msg('results.paper.tied') };
}

/** An unlikely score needs a Y after it. A second Enter would not do, since that is also how the next sheet begins. */
export function readKeys(typed: string, format: MatchFormat): Reading {
  const text = typed.trim().toUpperCase();
  const { ending, ...sheet } = readEnding(text.replace(/(?<=\S)\s*Y$/, ''), format);
  const doubt = ending?.kind === 'played' && !text.endsWith('Y') && unlikelyScore(ending.points, format);
  return doubt ? { ...sheet, lacks: msg('results.paper.confirm', { doubt }) } : { ...sheet, ending };
}
