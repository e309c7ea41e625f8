import { baseClock, leadingClocks, type Clock } from '@plunge/tournament';
import type { Match, Round } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { isUnfinished } from '../../queries/play/stage-record';
import { isCalled } from '../../queries/play/waves';

/** What a clock is for. */
export interface ClockUse {
  round: Round;
  /** The matches that are on it, finished or not. */
  matches: readonly Match[];
  /** One of them is unfinished. */
  inPlay: boolean;
  /** It is the one that screens show as the round's. */
  isLeading: boolean;
}

/** Changes the clock of every wave and replay of every published round. To leave one alone, give it back as it is. */
export async function changeEveryClock(
  transaction: Transaction,
  change: (clock: Clock, use: ClockUse) => Clock,
): Promise<void> {
  const facts = await transaction.facts();
  for (const round of facts.rounds.all) {
    if (round.publishedAt === null || round.format.ending.kind !== 'timed') continue;
    const called = facts.matches
      .where('roundId', round.id)
      .filter((match) => match.b !== null && isCalled(match, round));
    const leading = leadingClocks(round, called.filter(isUnfinished));
    const after = (clock: Clock): Clock => {
      const matches = called.filter((match) => baseClock(match, round) === clock);
      return change(clock, {
        round,
        matches,
        inPlay: matches.some(isUnfinished),
        isLeading: leading.includes(clock),
      });
    };
    const clock = after(round.clock);
    const earlierClocks = round.earlierClocks.map((turn) => ({ ...turn, clock: after(turn.clock) }));
    if (
      clock !== round.clock ||
      earlierClocks.some((turn, index) => turn.clock !== round.earlierClocks[index]?.clock)
    )
      await transaction.update('rounds', round.id, { clock, earlierClocks });
    for (const match of called) {
      const ownClock = match.ownClock && after(match.ownClock);
      if (ownClock !== match.ownClock) await transaction.update('matches', match.id, { ownClock });
    }
  }
}
