import type { PastAction } from '@plunge/contracts';
import { FACT_TABLES, type Facts, type Match } from '@plunge/event';
import type { Phone } from './phones';

/** A school's link, as its coach has it. */
export interface Link {
  schoolId: string;
  token: string;
  ended: boolean;
}

/** What a request means, as far as the rules need to know. */
export interface Intent {
  kind: string;
  /** The desk that sent it, and the last action that it had seen. */
  desk?: { id: string; seen: number };
  phone?: Phone;
  link?: Link;
  matchId?: string;
  /** For a correction or a revised list: the preview that the desk showed first. */
  preview?: Step;
  /** For an undo: the step that it reverses, and what History said of it. */
  undoes?: Step;
  listed?: PastAction;
  /** The match that this team is the second to leave. */
  abandoned?: Match;
}

/** One request, with the event before and after it. */
export interface Step extends Intent {
  body;
  status: number;
  answer;
  before: Facts;
  after: Facts;
}

export function ensure(holds: unknown, fault: string) {
  if (!holds) throw new Error(fault);
}

export function same(one: unknown, other: unknown) {
  return one === other || JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}

/** Each field that a step changed, as "table id field". A row that came or went has the field "*". */
export function changedFields({ before, after }: Pick<Step, 'before' | 'after'>): string[] {
  const differing = (was, now) =>
    Object.keys(now).filter(
      (field) => !/^(version|lastAction|lastRemoval|stamps)$/.test(field) && !same(was[field], now[field]),
    );
  return [
    ...differing(before.event, after.event).map((field) => `event - ${field}`),
    ...FACT_TABLES.flatMap((table) => [
      ...before[table].all.filter(({ id }) => !after[table].get(id)).map(({ id }) => `${table} ${id} *`),
      ...after[table].all.flatMap((row) => {
        const was = before[table].get(row.id);
        if (was === row) return [];
        return (was ? differing(was, row) : ['*']).map((field) => `${table} ${row.id} ${field}`);
      }),
    ]),
  ];
}

export function isPublished(facts: Facts, { roundId }) {
  return facts.rounds.get(roundId).publishedAt !== null;
}

export function isCalled(facts: Facts, match) {
  return isPublished(facts, match) && match.wave <= facts.rounds.get(match.roundId).wave;
}

export function isOpen({ b, result }) {
  return b !== null && result === null;
}
