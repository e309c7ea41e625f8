import type { History, HistoryQuery, PastAction } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import type { Facts } from '../../model/facts';
import { MemoryStore } from '../../model/memory-store';
import { Refusal } from '../../model/refusal';
import type { RowReader } from '../../model/row-store';
import type { Action } from '../../model/organizer-rows';
import type { Sources } from '../../model/sources';
import { Transaction } from '../../model/transaction';
import { CannotUndo } from '../../queries/history/cannot-undo';
import { LaterSteps, stepsFrom } from '../../queries/history/later-steps';
import { isUndo } from '../../queries/history/undo-lines';
import { freezeFinishedStages } from '../play/freeze-stages';
import { undoAction } from './undo';

const PAGE = 50;

/** Each action's undo is tried in memory by the code that would carry it out, so Undo is offered just where it works. */
export async function listHistory(
  current: Facts,
  reader: RowReader,
  sources: Sources,
  { before = Infinity, limit = PAGE }: HistoryQuery,
): Promise<History> {
  const trialOn = (facts: Facts): Transaction => new Transaction(new MemoryStore(facts, reader), sources);
  // Every undo begins with this, so it is done once for the page.
  const trial = trialOn(current);
  await freezeFinishedStages(trial);
  const facts = await trial.facts();

  const end = Math.min(before, current.event.version + 1);
  const page = await reader.actions({ from: 0, below: end, limit: limit + 1 });
  const later = await stepsFrom(reader, { ...facts, event: current.event }, end);
  const actions: PastAction[] = [];
  for (const action of page.slice(0, limit)) {
    const { id, number, at, organizerId, organizerName, summary, summaryMessage } = action;
    const table = facts.tables.get(organizerId);
    actions.push({
      id,
      number,
      at,
      by: organizerName,
      ...(table && worded('by', msg('common.table', { number: table.number }))),
      summary,
      summaryMessage,
      ...(isUndo(action) && { isUndo: true }),
      ...(await stateOf(trialOn(facts), action, later)),
    });
    later.add(action);
  }
  return { actions, more: page.length > limit };
}

async function stateOf(
  trial: Transaction,
  { number, changes, undone }: Action,
  later: LaterSteps,
): Promise<Pick<PastAction, 'state' | 'obstacle' | 'obstacleMessage'>> {
  if (undone || !changes) return { state: undone ? 'undone' : 'final', obstacle: null };
  try {
    await undoAction(trial, { number, changes }, later);
    return { state: 'undoable', obstacle: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const cause = error instanceof CannotUndo ? error.why : error.said;
    return { state: 'blocked', ...worded('obstacle', msg('event-refusals.obstacle', { cause })) };
  }
}
