import type { Erasure } from '@plunge/contracts';
import { sameValue, type Fields } from '../database/journal';
import type { Transaction } from '../database/transaction';
import { Action } from '../history/action.entity';
import { Team } from '../teams/team.entity';
import { loadContents, type EventContents } from './event-contents';
import { nameHider } from './name-hider';
import { rewritten } from './rewrite';

/** The fields that people write freely in, by name, in any table and at any depth. */
const FREE_TEXT = /^(reason|note|text|title|summary|citation)$/;
/** A compliment is about children, and may use a name that no list has, so all of it goes. */
const DROPPED = /^(players|compliment)$/;

function playersIn(rows: readonly object[]): Set<string> {
  const names = new Set<string>();
  for (const row of rows)
    rewritten({ ...row }, (text, field) => void (field === 'players' && names.add(text)));
  return names;
}

function eraser(hide: (text: string) => string): (text: string, field: string) => string | undefined {
  return (text, field) => (DROPPED.test(field) ? undefined : FREE_TEXT.test(field) ? hide(text) : text);
}

/** For a copy. What is stored stays as it is. */
export function withoutNames({ event, rows }: EventContents): EventContents {
  const erase = eraser(nameHider(playersIn(rows.get(Team) ?? [])));
  return {
    event: { ...event, ...rewritten({ ...event }, erase) },
    rows: new Map([...rows].map(([table, list]) => [table, list.map((row) => rewritten(row, erase))])),
  };
}

function changeTo(row: Fields, erased: Fields): Fields {
  return Object.fromEntries(
    Object.entries(erased)
      // An update leaves a column alone if its value is undefined.
      .map(([column, value]): [string, unknown] => [column, value ?? null])
      .filter(([column, value]) => !sameValue(row[column], value)),
  );
}

/** Takes the players' names out of everything that an event stores. It journals nothing, as the journal would hold them again. */
export async function eraseNames(write: Transaction): Promise<Erasure> {
  const transaction = write.unjournaled;
  const { manager, eventId } = transaction;
  // Only the history's journal remembers a player who has left.
  const players = playersIn([
    ...(await manager.findBy(Team, { eventId })),
    ...(await manager.findBy(Action, { eventId })),
  ]);
  const hide = nameHider(players);
  const erase = eraser(hide);

  const { event, rows } = await loadContents(manager, eventId);
  for (const [table, list] of rows) {
    for (const row of list) {
      const change = changeTo(row, rewritten(row, erase));
      if (Object.keys(change).length > 0) await transaction.update(table, String(row['id']), change);
    }
  }
  await transaction.updateEvent({
    ...changeTo({ ...event }, rewritten({ ...event }, erase)),
    erasedAt: Date.now(),
  });
  await manager.update(Action, { eventId }, { changes: null, version: transaction.version });

  const teams = (await transaction.facts()).teams.all.map(({ name }) => name);
  return { names: players.size, teamsToRename: teams.filter((name) => hide(name) !== name) };
}
