import type { ClockAction } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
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

function span(seconds: number): Message {
  return seconds % 60 === 0
    ? msg('play-history.minutes', { count: seconds / 60 })
    : msg('play-history.seconds', { count: seconds });
}

async function giveExtraTime(transaction: Transaction, matchId: string, seconds: number): Promise<void> {
  const facts = await transaction.facts();
  const match = found(facts.matches.get(matchId), 'match');
  const round = found(facts.rounds.get(match.roundId), 'round');
  if (round.publishedAt === null || !isUnfinished(match))
    throw new Refusal('conflict', msg('play-refusals.extraTimeNotPlaying'));
  if (round.format.ending.kind !== 'timed') throw new Refusal('conflict', msg('play-refusals.noClock'));
  const which = describeMatch(facts, match);
  transaction.note(
    seconds > 0
      ? msg('play-history.extraTime', { match: which, time: span(seconds) })
      : msg('play-history.noExtraTime', { match: which }),
  );
  await transaction.update('matches', matchId, { extraSeconds: seconds });
}

/** Each round has its own clock, so that a table still on the last round keeps its time. Divisions share one by being moved together. */
export function workClock(transaction: Transaction, request: ClockAction): Promise<void> {
  const { now } = transaction;
  switch (request.action) {
    case 'start':
      transaction.note(msg('play-history.started'));
      return switchClocks(transaction, request.roundIds, (clock) => startClock(clock, now));
    case 'resume':
      transaction.note(msg('play-history.resumed'));
      return switchClocks(transaction, request.roundIds, (clock) => resumeClock(clock, now));
    case 'pause':
      transaction.note(msg('play-history.paused'));
      return switchClocks(transaction, request.roundIds, (clock) => pauseClock(clock, now));
    case 'add-time': {
      const { seconds, roundIds } = request;
      transaction.note(
        seconds < 0
          ? msg('play-history.subtractedTime', { time: span(-seconds) })
          : msg('play-history.addedTime', { time: span(seconds) }),
      );
      return addToClocks(transaction, roundIds, seconds, now);
    }
    case 'pause-all': {
      const { secondsAgo = 0 } = request;
      transaction.note(
        secondsAgo > 0
          ? msg('play-history.pausedAllEarlier', { time: span(secondsAgo) })
          : msg('play-history.pausedAll'),
      );
      return holdClocks(transaction, now, secondsAgo * 1000);
    }
    case 'resume-all':
      transaction.note(msg('play-history.resumedAll'));
      return changeEveryClock(transaction, (clock) => releaseClock(clock, now));
    case 'give-back':
      transaction.note(msg('play-history.gaveTimeBack'));
      return changeEveryClock(transaction, (clock) => giveMissedTimeBack(clock, now));
    case 'let-pass':
      transaction.note(msg('play-history.countedTime'));
      return changeEveryClock(transaction, letMissedTimePass);
    case 'extra-time':
      return giveExtraTime(transaction, request.matchId, request.seconds);
  }
}

export async function acceptLateEntry(transaction: Transaction, matchId: string): Promise<void> {
  const facts = await transaction.facts();
  const match = found(facts.matches.get(matchId), 'match');
  if (!match.progress?.late) throw new Refusal('conflict', msg('play-refusals.nothingLate'));
  transaction.note(msg('play-history.lateEntry', { match: describeMatch(facts, match) }));
  await transaction.update('matches', matchId, { lateAccepted: true });
}
