import type { FACT_TABLES, Facts } from '../database/facts';
import { sameValue, type Change, type Fields } from '../database/journal';
import type { Rows } from '../database/rows';
import type { Action } from './action.entity';

export type Step = Pick<Action, 'summary' | 'undone'>;
type TableName = keyof typeof FACT_TABLES;
export type RowOf<Name extends TableName> = InstanceType<(typeof FACT_TABLES)[Name]>;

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

/** The step by which one of these fields, or the row's being there, differs from what it was. Steps that cancel out leave none. */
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

function stands({ undone, summary }: Step): boolean {
  return !undone && !summary.startsWith('Undid: ');
}

/** What the steps after some point in the history have changed, all told. Each `add` moves that point one step back. */
export class LaterSteps {
  private readonly tables = new Map<string, Map<string, Written>>();

  constructor(private readonly facts: Facts) {}

  add({ summary, undone, changes }: Action): void {
    const step = { summary, undone };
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

  rows<Name extends TableName>(table: Name): Written<RowOf<Name>>[] {
    return [...(this.tables.get(table)?.values() ?? [])] as Written<RowOf<Name>>[];
  }
}
