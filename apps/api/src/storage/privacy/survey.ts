import type { Change, Fields } from '@plunge/event';
import type { Entity } from '../entities/columns';
import { ENTITY_OF } from '../entities/entities';
import { ActionEntity, EntryEntity, TeamEntity } from '../entities/event-tables';
import { rewriteDeclared, type Tables } from './declared-values';

/** What erasure must know of a whole event before it changes any one row. */
export interface Survey {
  players: Set<string>;
  /** What its teams, schools, divisions and so on are called now. */
  namesInUse: Set<string>;
  /** Every name and free text that it has had, any of which its history may quote. */
  quotable: Set<string>;
}

/** Only the history's journal remembers a player who has left, or a title that was changed. */
function journaledRows(tables: Tables): [Entity, Fields][] {
  const changes = (tables.get(ActionEntity) ?? []).flatMap(({ changes }) => (changes ?? []) as Change[]);
  return changes.flatMap((change) => {
    const entity = ENTITY_OF.get(change.table);
    const rows = change.kind === 'update' ? [change.before, change.after] : [change.row];
    return entity ? rows.map((row): [Entity, Fields] => [entity, row]) : [];
  });
}

/** Given the survey of an event's other rows, it adds these to that one. */
export function surveyOf(
  tables: Tables,
  survey: Survey = { players: new Set(), namesInUse: new Set(), quotable: new Set() },
): Survey {
  const note = (entity: Entity, row: Fields, isPresent: boolean): void => {
    if (entity === TeamEntity || entity === EntryEntity)
      for (const name of (row['players'] ?? []) as string[]) survey.players.add(name);
    rewriteDeclared(entity, row, (text, kind) => {
      if (kind === 'name' && isPresent) survey.namesInUse.add(text);
      if (kind !== 'personal' && kind !== 'sentence') survey.quotable.add(text);
      return text;
    });
  };
  for (const [entity, rows] of tables) for (const row of rows) note(entity, row, true);
  for (const [entity, row] of journaledRows(tables)) note(entity, row, false);
  return survey;
}

/** For an earlier copy of an event. A team that has since been renamed loses its old name there too. */
export function withEarlier(present: Survey, earlier: Survey): Survey {
  return {
    players: new Set([...present.players, ...earlier.players]),
    namesInUse: present.namesInUse,
    quotable: new Set([...present.quotable, ...earlier.quotable]),
  };
}
