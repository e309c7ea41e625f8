import type { Facts, FactTable, RowOf } from '../../model/facts';
import { sameValue, type Change, type Fields } from '../../model/journal';
import type { RowReader } from '../../model/row-store';
import type { Action } from '../../model/organizer-rows';
import type { Rows } from '../../model/rows';
import { isUndo } from './undo-lines';

const ACTIONS_PER_READ = 200;

export type Step = Pick<Action, 'summary' | 'summaryMessage' | 'undone'>;

/** A row that later steps have written to. */
export interface Written<Row = Fields> {
  /** As it was before them, if it was there. */
  was: Row | undefined;
  now: Row | undefined;
  /** Which step wrote each field. Adding or removing a row writes its `id`. */
  steps: Map<string, Step>;
}

/** The row as the event has it now. The journal's name for a table is its name among the facts. */
export function rowOf(facts: Facts, { table, id }: Pick<Change, 'table' | 'id'>): Fields | undefined {
  if (table === 'events') return { ...facts.event };
  return (facts as unknown as Record<string, Rows<Fields & { id: string }> | undefined>)[table]?.get(id);
}

/** The step that changed one of these fields, or added or removed the row. Undefined if the steps cancel out. */
export function stepThatChanged<Row extends object>(
  written: Written<Row> | undefined,
  fields: readonly string[] = [],
): Step | undefined {
  if (!written) return undefined;
  const { was, now, steps } = written as Written;
  if (!was !== !now) return steps.get('id');
  const field = fields.find((name) => steps.has(name) && !sameValue(was?.[name], now?.[name]));
  return field === undefined ? undefined : steps.get(field);
}

function stands(step: Step): boolean {
  return !step.undone && !isUndo(step);
}

/** The net change made by the steps after some point in the history. Each `add` moves that point one step back. */
export class LaterSteps {
  private readonly tables = new Map<string, Map<string, Written>>();

  constructor(private readonly facts: Facts) {}

  add({ summary, summaryMessage, undone, changes }: Action): void {
    const step = { summary, summaryMessage, undone };
    for (const change of changes?.toReversed() ?? []) {
      const rows = this.tables.get(change.table) ?? new Map<string, Written>();
      const now = rowOf(this.facts, change);
      const written = rows.get(change.id) ?? { was: now, now, steps: new Map<string, Step>() };
      this.tables.set(change.table, rows.set(change.id, written));
      if (change.kind === 'update') written.was = written.was && { ...written.was, ...change.before };
      else written.was = change.kind === 'remove' ? change.row : undefined;
      for (const field of change.kind === 'update' ? Object.keys(change.after) : ['id']) {
        const named = written.steps.get(field);
        if (!named || (!stands(named) && stands(step))) written.steps.set(field, step);
      }
    }
  }

  row(table: string, id: string): Written | undefined {
    return this.tables.get(table)?.get(id);
  }

  rows<Name extends FactTable>(table: Name): Written<RowOf<Name>>[] {
    return [...(this.tables.get(table)?.values() ?? [])] as unknown as Written<RowOf<Name>>[];
  }
}

/** The steps from this number on. They are read a few at a time, so that no table's sheet waits for a long history. */
export async function stepsFrom(reader: RowReader, facts: Facts, first: number): Promise<LaterSteps> {
  const later = new LaterSteps(facts);
  for (let end = facts.event.version + 1; end > first;) {
    const actions = await reader.actions({ from: first, below: end, limit: ACTIONS_PER_READ });
    for (const action of actions) later.add(action);
    end = actions[ACTIONS_PER_READ - 1]?.number ?? first;
  }
  return later;
}
