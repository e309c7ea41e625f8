import type { Clock } from '@plunge/tournament';
import type { Transaction } from '../database/transaction';
import { Round } from '../rounds/round.entity';
import { isUnfinished } from '../rounds/stage-record';

/** Changes the clock of every wave of every published round. To leave one alone, give it back as it is. */
export async function changeEveryClock(
  transaction: Transaction,
  change: (clock: Clock, inPlay: boolean) => Clock,
): Promise<void> {
  const { rounds, matches } = await transaction.facts();
  for (const round of rounds.all.filter(({ publishedAt }) => publishedAt !== null)) {
    const open = matches.where('roundId', round.id).filter(isUnfinished);
    const after = (turn: { wave: number; clock: Clock }): Clock =>
      change(
        turn.clock,
        open.some(({ wave }) => wave === turn.wave),
      );
    const clock = after(round);
    const earlierClocks = round.earlierClocks.map((turn) => ({ ...turn, clock: after(turn) }));
    if (
      clock !== round.clock ||
      earlierClocks.some((turn, index) => turn.clock !== round.earlierClocks[index]?.clock)
    )
      await transaction.update(Round, round.id, { clock, earlierClocks });
  }
}
