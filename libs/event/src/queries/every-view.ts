import type { Facts } from '../model/facts';
import { snapshotOf, TOPIC_NAMES } from './snapshots';

const MAX_TRIED = 200;

/** Builds every view of an event, to check that none of them throws. */
export function tryEveryView(facts: Facts): void {
  const ids = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);
  const values: Record<string, string[]> = {
    eventId: [facts.event.id],
    slug: [facts.event.slug],
    divisionId: ids(facts.divisions.all),
    roundId: ids(facts.rounds.all),
    code: facts.tables.all.map(({ code }) => code),
  };
  for (const name of TOPIC_NAMES) {
    const choices = (name.match(/(?<=\{)\w+/g) ?? []).reduce<Record<string, string>[]>(
      (so, param) =>
        so.flatMap((params) => (values[param] ?? []).map((value) => ({ ...params, [param]: value }))),
      [{}],
    );
    for (const params of choices.slice(0, MAX_TRIED)) snapshotOf(name, facts, params);
  }
}
