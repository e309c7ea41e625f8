import type { ClockAction } from '@plunge/contracts';
import {
  giveMissedTimeBack,
  letMissedTimePass,
  pauseClock,
  releaseClock,
  resumeClock,
  startClock,
} from '@plunge/tournament';
import { found, Refusal } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';
import { isUnfinished } from '../../queries/play/stage-record';
import { describeMatch } from '../../queries/results/match-words';
import { changeEveryClock } from './every-clock';
import { addToClocks, holdClocks, switchClocks } from './round-clocks';

function span(seconds: number): string {
  const [count, unit] = seconds % 60 === 0 ? [seconds / 60, 'minute'] : [seconds, 'second'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

async function giveExtraTime(transaction: Transaction, matchId: string, seconds: number): Promise<void> {
  const facts = await transaction.facts();
  const match = found(facts.matches.get(matchId), 'match');
  const round = found(facts.rounds.get(match.roundId), 'round');
  if (round.publishedAt === null || !isUnfinished(match))
    throw new Refusal('conflict', 'Only a match that is being played can have extra time.');
  if (round.format.ending.kind !== 'timed')
    throw new Refusal('conflict', 'This match is a race to a number of points, and has no clock.');
  const which = describeMatch(facts, match);
  transaction.note(
    seconds > 0 ? `Gave ${which} ${span(seconds)} extra in all.` : `Took the extra time from ${which}.`,
  );
  await transaction.update('matches', matchId, { extraSeconds: seconds });
}

/** Each round has its own clock, so that a table still on the last round keeps its time. Divisions share one by being moved together. */
export function workClock(transaction: Transaction, request: ClockAction): Promise<void> {
  const { now } = transaction;
  switch (request.action) {
    case 'start':
      transaction.note('Started the clock.');
      return switchClocks(transaction, request.roundIds, (clock) => startClock(clock, now));
    case 'resume':
      transaction.note('Resumed the clock.');
      return switchClocks(transaction, request.roundIds, (clock) => resumeClock(clock, now));
    case 'pause':
      transaction.note('Paused the clock.');
      return switchClocks(transaction, request.roundIds, (clock) => pauseClock(clock, now));
    case 'add-time': {
      const { seconds, roundIds } = request;
      transaction.note(
        seconds < 0 ? `Took ${span(-seconds)} off the clock.` : `Added ${span(seconds)} to the clock.`,
      );
      return addToClocks(transaction, roundIds, seconds, now);
    }
    case 'pause-all': {
      const { secondsAgo = 0 } = request;
      transaction.note(`Paused every clock${secondsAgo > 0 ? `, as of ${span(secondsAgo)} before` : ''}.`);
      return holdClocks(transaction, now, secondsAgo * 1000);
    }
    case 'resume-all':
      transaction.note('Resumed the clocks that were paused together.');
      return changeEveryClock(transaction, (clock) => releaseClock(clock, now));
    case 'give-back':
      transaction.note('Gave back the time that passed while the console was off.');
      return changeEveryClock(transaction, (clock) => giveMissedTimeBack(clock, now));
    case 'let-pass':
      transaction.note('Let the time count that passed while the console was off.');
      return changeEveryClock(transaction, letMissedTimePass);
    case 'extra-time':
      return giveExtraTime(transaction, request.matchId, request.seconds);
  }
}

export async function acceptLateEntry(transaction: Transaction, matchId: string): Promise<void> {
  const facts = await transaction.facts();
  const match = found(facts.matches.get(matchId), 'match');
  if (!match.progress?.late) throw new Refusal('conflict', 'Nothing was entered late in this match.');
  transaction.note(`Let a late entry count in ${describeMatch(facts, match)}.`);
  await transaction.update('matches', matchId, { lateAccepted: true });
}
