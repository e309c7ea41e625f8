import type { MatchMove, Placings, WaveCall } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { found, Refusal } from '../../model/refusal';
import type { Match } from '../../model/row-types';
import { Transaction } from '../../model/transaction';
import { clockFor } from '../../queries/play/clock-for';
import { occupants, roundOf } from '../../queries/play/occupancy';
import { isUnfinished } from '../../queries/play/stage-record';
import { nextCallTime, waveCount } from '../../queries/play/waves';
import { describeMatch } from '../../queries/results/match-words';
import { moveTo, putOffClashes } from './places';
import { seatDraftsAgain } from './seat-drafts';

export async function seatAgain(transaction: Transaction): Promise<Placings> {
  transaction.note(msg('play-history.reseated'));
  return { placings: await seatDraftsAgain(transaction) };
}

export async function moveMatch(
  transaction: Transaction,
  matchId: string,
  move: MatchMove,
): Promise<Placings> {
  const facts = await transaction.facts();
  const match = found(facts.matches.get(matchId), 'match');
  const table = found(facts.tables.get(move.tableId), 'table');
  const round = roundOf(facts, match);
  const { tableId, wave = match.wave } = move;
  if (!isUnfinished(match))
    throw new Refusal(
      'conflict',
      match.result ? msg('play-refusals.matchFinished') : msg('play-refusals.byeNeedsNoTable'),
    );
  if (tableId === match.tableId && wave === match.wave) return { placings: [] };
  if (!table.inUse)
    throw new Refusal('conflict', msg('play-refusals.tableOutOfUse', { table: table.number }));
  if (wave !== match.wave) {
    const alongside = facts.matches.all.filter(
      (other) => isUnfinished(other) && !roundOf(facts, other).publishedAt === !round.publishedAt,
    );
    const last = Math.max(round.wave, waveCount(alongside));
    if (wave < round.wave) throw new Refusal('conflict', msg('play-refusals.waveOver', { wave }));
    if (wave > last + 1) throw new Refusal('bad-input', msg('play-refusals.nextWave', { wave: last + 1 }));
  }

  const there = occupants(facts, tableId, round, wave).find((other) => other !== match);
  const where = { match: describeMatch(facts, match), table: table.number };
  transaction.note(
    wave === match.wave
      ? msg('play-history.moved', where)
      : msg('play-history.movedToWave', { ...where, wave }),
  );
  const moved = [await moveTo(transaction, facts, match, { tableId, wave })];
  if (!there) return { placings: moved };

  const left = found(facts.tables.get(match.tableId), 'table');
  if (!left.inUse) {
    throw new Refusal(
      'conflict',
      msg('play-refusals.cannotSwapTables', { table: table.number, left: left.number }),
    );
  }
  transaction.note(msg('play-history.moved', { match: describeMatch(facts, there), table: left.number }));
  const seat = { tableId: left.id, wave: wave === match.wave ? there.wave : match.wave };
  return { placings: [...moved, await moveTo(transaction, facts, there, seat)] };
}

export async function callWave(transaction: Transaction, { roundIds, wave }: WaveCall): Promise<void> {
  const facts = await transaction.facts();
  const due: Match[] = [];
  transaction.note(msg('play-history.calledWave', { wave }));
  for (const roundId of new Set(roundIds)) {
    const round = roundOf(facts, { roundId });
    const matches = facts.matches.where('roundId', roundId);
    if (round.publishedAt === null) throw new Refusal('conflict', msg('play-refusals.publishBeforeWave'));
    if (wave <= round.wave) continue;
    const skipped = matches.find(
      (match) => isUnfinished(match) && match.wave > round.wave && match.wave < wave,
    );
    if (skipped)
      throw new Refusal('conflict', msg('play-refusals.waveSkipped', { skipped: skipped.wave, wave }));
    if (!matches.some((match) => match.wave === wave))
      throw new Refusal('conflict', msg('play-refusals.emptyWave', { round: round.number, wave }));
    await transaction.update('rounds', roundId, {
      wave,
      clock: clockFor(round.format),
      calledAt: nextCallTime(facts, transaction.now),
      earlierClocks: [
        ...round.earlierClocks,
        { wave: round.wave, clock: round.clock, calledAt: round.calledAt },
      ],
    });
    due.push(...matches.filter((match) => match.wave === wave && isUnfinished(match)));
  }
  await putOffClashes(transaction, due);
}
