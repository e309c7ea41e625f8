import { msg, type Message } from '@plunge/i18n';
import {
  findRuleSet,
  pointsFor,
  possibleOutcomes,
  type MatchFormat,
  type Outcome,
  type Points,
} from '@plunge/rules';
import { raceOver, ruleSetAt } from './order-of-play';
import { splitsAtTime } from './time-out';

export interface PaperGames {
  games: { ruleSet: string; outcome: Outcome; points: Points }[];
  points: Points;
  /** The game that would follow, and how it can end. There is none once a race is won. */
  next?: { ruleSet: string; outcomes: Outcome[] };
  /** Why the games stop short of the outcomes that were given. */
  fault?: Message;
}

function nextGame(format: MatchFormat, { games, points }: PaperGames): PaperGames['next'] {
  const ruleSet = findRuleSet(ruleSetAt(format, games.length) ?? '');
  if (!ruleSet || raceOver(points, format)) return undefined;
  const stopped: Outcome[] = splitsAtTime(format) ? ['void', 'out-of-time'] : ['void'];
  return { ruleSet: ruleSet.id, outcomes: [...possibleOutcomes(ruleSet), ...stopped] };
}

/** Lays the outcomes on a paper sheet over the rotation, as far as they are possible. */
export function gamesOnPaper(format: MatchFormat, outcomes: readonly Outcome[]): PaperGames {
  const sheet: PaperGames = { games: [], points: { a: 0, b: 0 } };
  for (const outcome of outcomes) {
    const next = nextGame(format, sheet);
    if (!next) return { ...sheet, fault: msg('doubts.overAfter', { game: sheet.games.length }) };
    if (!next.outcomes.includes(outcome)) {
      const game = { game: sheet.games.length + 1, name: findRuleSet(next.ruleSet)?.name ?? '' };
      return {
        ...sheet,
        next,
        fault: msg(outcome === 'tie' ? 'doubts.paperTie' : 'doubts.paperSplit', game),
      };
    }
    const points = pointsFor(outcome);
    sheet.games.push({ ruleSet: next.ruleSet, outcome, points });
    sheet.points = { a: sheet.points.a + points.a, b: sheet.points.b + points.b };
  }
  return { ...sheet, next: nextGame(format, sheet) };
}
