import {
  hasFirstTeam,
  outcome,
  play,
  pointsFor,
  type Move,
  type Outcome,
  type RuleSet,
  type Side,
} from '@plunge/rules';
import { hasNoMonitor, lastRating } from './ratings';
import type { Entry, Fact, Rating, Scorable } from './sheet';
import { standingEntries } from './standing-entries';
import { tally, type Tally } from './tally';
import { outcomeIfStopped } from './time-out';

/** What a monitor can do with one touch. */
export type Tap =
  /** Table play picks each game. In a rotation, the first move or the outcome deals it. */
  | { kind: 'deal'; ruleSet: RuleSet }
  /** Stops any game under way, and deals the deciding game of a level match. */
  | { kind: 'decide' }
  | { kind: 'move'; move: Move }
  | { kind: 'outcome'; outcome: Outcome }
  | { kind: 'amend'; game: number; outcome: Outcome }
  | { kind: 'undo' }
  /** Stops any game under way, and submits the result. */
  | { kind: 'submit'; selfScored?: boolean }
  | { kind: 'rate'; side: Side; rating: Rating }
  /** Takes back the last rating. */
  | { kind: 'unrate' }
  /** The teams score it themselves from here on. */
  | { kind: 'no-monitor' }
  /** A monitor has come to a table that scored itself. */
  | { kind: 'monitor' };

export interface Stamp {
  newId: () => string;
  at: number;
  /** Whole seconds left on the round clock, if there is one. */
  clock?: number | undefined;
}

/** The sheet after a tap. A tap that no longer fits, as from a stale tab, gives back the very same sheet. */
export function record<Kept extends Scorable>(sheet: Kept, tap: Tap, { newId, at, clock }: Stamp): Kept {
  const facts = factsOf(tap, sheet, clock);
  if (facts.length === 0) return sheet;
  // Undo tells taps apart by their instant, so two taps never share one, whatever the phone's clock does.
  const taken = new Set(sheet.entries.map((entry) => entry.at));
  let instant = Math.round(at);
  while (taken.has(instant)) instant++;
  const stamp = { at: instant, ...(clock === undefined ? {} : { clock }) };
  const added = facts.map((fact): Entry => ({ id: newId(), ...stamp, ...fact }));
  return { ...sheet, entries: [...sheet.entries, ...added] };
}

/** The tally if play stopped now. */
export function tallyIfStopped(sheet: Scorable, clock: Stamp['clock']): Tally {
  const added = stopped(tally(sheet), sheet, clock).map((fact): Entry => ({ id: 'stopped', at: 0, ...fact }));
  return tally({ ...sheet, entries: [...sheet.entries, ...added] });
}

function factsOf(tap: Tap, sheet: Scorable, clock: Stamp['clock']): Fact[] {
  const score = tally(sheet);
  switch (tap.kind) {
    case 'deal':
      return score.next ? [start(tap.ruleSet, score.next.first)] : [];
    case 'decide': {
      const { decidingGame } = tallyIfStopped(sheet, clock);
      if (!decidingGame || score.underWay?.deciding) return [];
      return [...stopped(score, sheet, clock), { type: 'start', ruleSet: decidingGame.id, deciding: true }];
    }
    case 'move': {
      const played = score.onTable && play(score.onTable, tap.move);
      if (!played || 'broken' in played) return [];
      const result = outcome(played.game);
      return [...dealt(score), { type: 'move', move: tap.move }, ...(result ? [end(result, score)] : [])];
    }
    case 'outcome':
      return score.underWay || score.onTable ? [...dealt(score), end(tap.outcome, score)] : [];
    case 'amend': {
      const { outcome: was, deciding } = score.games[tap.game] ?? {};
      if (was === undefined || was === tap.outcome) return [];
      return [
        {
          type: sheet.format.ending.kind === 'race' ? 'amend-race' : 'amend',
          game: tap.game,
          outcome: tap.outcome,
          points: pointsFor(deciding ? 'void' : tap.outcome),
        },
      ];
    }
    case 'undo': {
      const [last, before] = standingEntries(sheet.entries).reverse();
      if (!last) return [];
      // Submitting, or dealing a deciding game, may have stopped a game in the same tap.
      const stoppedOne =
        before?.type === 'end' && before.at === last.at && (last.type === 'submit' || last.type === 'start');
      return stoppedOne ? [{ type: 'undo' }, { type: 'undo' }] : [{ type: 'undo' }];
    }
    case 'submit':
      if (score.submitted) return [];
      return [
        ...stopped(score, sheet, clock),
        { type: 'submit', ...(tap.selfScored ? { selfScored: true } : {}) },
      ];
    case 'rate':
      return [{ type: 'rate', side: tap.side, ...tap.rating }];
    case 'unrate':
      return lastRating(sheet.entries).map(({ id }) => ({ type: 'unrate', rating: id }));
    case 'no-monitor':
      return hasNoMonitor(sheet.entries) ? [] : [{ type: 'no-monitor' }];
    case 'monitor':
      return hasNoMonitor(sheet.entries) ? [{ type: 'monitor' }] : [];
  }
}

function stopped(score: Tally, { format }: Scorable, clock: Stamp['clock']): Fact[] {
  return score.underWay ? [end(outcomeIfStopped(score, format, clock), score)] : [];
}

function dealt({ next }: Tally): Fact[] {
  return next?.ruleSet ? [start(next.ruleSet, next.first)] : [];
}

function start(ruleSet: RuleSet, first: Side): Fact {
  return { type: 'start', ruleSet: ruleSet.id, ...(hasFirstTeam(ruleSet) ? { first } : {}) };
}

function end(result: Outcome, { underWay }: Tally): Fact {
  return { type: 'end', outcome: result, points: pointsFor(underWay?.deciding ? 'void' : result) };
}
