import type { LateMatch, LateSeat } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { seededRandom } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Stage, Team } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { joining } from '../../queries/play/occupancy';
import { forbiddenIn } from '../../queries/play/room';
import { isLatestRound } from '../../queries/play/stage-order';
import { seedOf, stageRecord } from '../../queries/play/stage-record';
import { freezeFinishedStages } from '../play/freeze-stages';
import { newMatch } from '../play/new-match';
import { placeLateMatch } from '../play/places';
import { retireMatches } from '../play/retire';

function checkPair(facts: Facts, stage: Stage, one: Team, other: Team): void {
  const isPair = (ids: readonly string[]): boolean => ids.includes(one.id) && ids.includes(other.id);
  const both = { one: one.name, other: other.name };
  if (forbiddenIn(facts, stage.divisionId).some(isPair))
    throw new Refusal('conflict', msg('event-refusals.keptApart', both));
  const met = stageRecord(facts, stage).meetings.some(
    (meeting) => (meeting.kind === 'played' || meeting.kind === 'running') && isPair([meeting.a, meeting.b]),
  );
  if (met) throw new Refusal('conflict', msg('event-refusals.alreadyMet', both));
}

/** Adds one match to a published round, and checks its teams in. No other match or table changes. */
export async function addLateMatch(
  transaction: Transaction,
  roundId: string,
  { teamIds, anyway }: LateMatch,
): Promise<LateSeat> {
  await freezeFinishedStages(transaction);
  const facts = await transaction.facts();
  const round = found(facts.rounds.get(roundId), 'round');
  const stage = found(facts.stages.get(round.stageId), 'stage');
  if (stage.kind !== 'swiss') throw new Refusal('conflict', msg('event-refusals.lateMatchSwissOnly'));
  if (!isLatestRound(facts, roundId))
    throw new Refusal('conflict', msg('event-refusals.notCurrentRound', { round: round.number }));
  const [a, b] = teamIds;
  if (a === b) throw new Refusal('bad-input', msg('event-refusals.twoTeams'));

  const [one, other] = [found(facts.teams.get(a), 'team'), found(facts.teams.get(b), 'team')];
  const entrants = new Set(stageRecord(facts, stage).teams.map(({ id }) => id));
  const matches = facts.matches.where('roundId', roundId);
  for (const { id, name, status } of [one, other]) {
    if (!entrants.has(id)) throw new Refusal('conflict', msg('event-refusals.notInStage', { team: name }));
    if (status === 'withdrawn')
      throw new Refusal('conflict', msg('event-refusals.withdrawn', { team: name }));
    if (matches.some((match) => match.b !== null && (match.a === id || match.b === id)))
      throw new Refusal('conflict', msg('event-refusals.hasMatch', { team: name, round: round.number }));
  }
  if (!anyway) checkPair(facts, stage, one, other);

  await retireMatches(
    transaction,
    facts,
    matches.filter((match) => match.b === null && teamIds.includes(match.a)),
  );
  for (const { id, status, excusedRound } of [one, other]) {
    if (status === 'late') await transaction.update('teams', id, { status: 'present' });
    if (excusedRound === round.number) await transaction.update('teams', id, { excusedRound: null });
  }
  const seat = await placeLateMatch(transaction, round, { a, b });
  const toss =
    seededRandom(`${seedOf(facts, stage)}/round ${round.number}/${one.position}/toss`)() < 0.5 ? 'a' : 'b';
  await transaction.insert('matches', [
    {
      ...newMatch(transaction, { roundId, a, b, toss, byHand: true, ...seat }),
      ...joining(facts, round, seat.wave, transaction.now),
    },
  ]);
  const table = found((await transaction.facts()).tables.get(seat.tableId), 'table').number;
  transaction.note(
    msg('history.lateMatch', { one: one.name, other: other.name, round: round.number, table }),
  );
  return { table, wave: seat.wave };
}
