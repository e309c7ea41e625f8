// What Start, Pause and Add time do to the clocks of the rounds that they are given.
import { addTime, secondsOver, type Clock } from '@plunge/tournament';
import type { Facts } from '../database/facts';
import type { Transaction } from '../database/transaction';
import { found, Refusal } from '../refusal';
import { Match } from '../rounds/match.entity';
import type { Round } from '../rounds/round.entity';
import { currentRounds } from '../rounds/stage-record';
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
    throw new Refusal('conflict', 'Publish the round before using its clock.');
  return rounds;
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
  const named = namedRounds(facts, roundIds);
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
  for (const [id, extraSeconds] of extraLeft) await transaction.update(Match, id, { extraSeconds });
}
