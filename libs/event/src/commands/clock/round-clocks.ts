// What Start, Pause and Add time do to the rounds' clocks.
import { msg } from '@plunge/i18n';
import { addTime, clockPhase, holdClock, secondsOver, type Clock } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Round } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { currentRounds, isUnfinished } from '../../queries/play/stage-record';
import { changeEveryClock } from './every-clock';

type RoundIds = readonly string[] | undefined;

function divisionOf(facts: Facts, { stageId }: Round): string | undefined {
  return facts.stages.get(stageId)?.divisionId;
}

function sharingRounds(facts: Facts): Round[] {
  const current = currentRounds(facts);
  const sharing = current.filter((round) => !facts.divisions.get(divisionOf(facts, round))?.ownClock);
  return facts.divisions.all.length > 1 ? sharing : current;
}

function namedRounds(facts: Facts, roundIds: RoundIds): Round[] {
  const rounds = roundIds?.map((id) => found(facts.rounds.get(id), 'round')) ?? sharingRounds(facts);
  if (rounds.length === 0 || rounds.some(({ publishedAt }) => publishedAt === null))
    throw new Refusal('conflict', msg('play-refusals.publishBeforeClock'));
  return rounds;
}

/** Finished rounds that were started together with one of these. While results are hidden, the public still sees their clocks. */
function finishedAlongside(facts: Facts, rounds: readonly Round[]): Round[] {
  return currentRounds(facts).filter(
    ({ id, clock }) =>
      clockPhase(clock, 0) !== 'ready' &&
      !facts.matches.where('roundId', id).some(isUnfinished) &&
      rounds.some(
        (each) => each.clock.spent === clock.spent && each.clock.runningSince === clock.runningSince,
      ),
  );
}

/**
 * Starts or stops the rounds' clocks, and with them every table of those divisions that is still on an earlier wave or
 * round, or on a replay. A division with no match in the called wave has no clock to run.
 */
export async function switchClocks(
  transaction: Transaction,
  roundIds: RoundIds,
  change: (clock: Clock) => Clock,
): Promise<void> {
  const facts = await transaction.facts();
  const given = namedRounds(facts, roundIds);
  const named = [...given, ...finishedAlongside(facts, given)];
  const follows = (round: Round): boolean =>
    named.some(
      (each) =>
        each.id === round.id ||
        (round.number < each.number && divisionOf(facts, round) === divisionOf(facts, each)),
    );
  await changeEveryClock(transaction, (clock, { round, matches, inPlay }) => {
    const isNamed = named.some(({ id }) => id === round.id) && clock === round.clock && matches.length > 0;
    return isNamed || (inPlay && follows(round)) ? change(clock) : clock;
  });
}

/** Stops every clock that a table is on. A latest round's stops even if it is finished, which hidden results do not show. */
export async function holdClocks(transaction: Transaction, now: number, ago: number): Promise<void> {
  const current = new Set(currentRounds(await transaction.facts()).map(({ clock }) => clock));
  await changeEveryClock(transaction, (clock, { inPlay }) =>
    inPlay || current.has(clock) ? holdClock(clock, now, ago) : clock,
  );
}

/** Time that is added after 0:00 counts from now. A table on extra time gains as much as the others, and no more. */
export async function addToClocks(
  transaction: Transaction,
  roundIds: RoundIds,
  seconds: number,
  now: number,
): Promise<void> {
  const facts = await transaction.facts();
  const named = new Set(namedRounds(facts, roundIds).map(({ id }) => id));
  const extraLeft = new Map<string, number>();
  await changeEveryClock(transaction, (clock, { round, matches, isLeading }) => {
    if (!named.has(round.id) || !isLeading) return clock;
    const over = seconds > 0 ? secondsOver(clock, now) : 0;
    for (const { id, extraSeconds } of matches)
      if (over > 0 && extraSeconds > 0) extraLeft.set(id, Math.max(0, extraSeconds - over));
    return addTime(clock, (over + seconds) * 1000);
  });
  for (const [id, extraSeconds] of extraLeft) await transaction.update('matches', id, { extraSeconds });
}
