import { Refusal, type Table } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { Sheet } from '@plunge/scoresheet';
import type { EntityManager } from 'typeorm';
import { MatchEntity, TableEntity, TeamEntity } from '../entities/event-tables';
import { rowsWith } from '../sql/plain-sql';

/**
 * Of the tables that have had this one's code, the one at the sheet's own meeting. Its teams tell which that is even
 * if a restore has lost its match.
 */
export async function tableOfSheet(
  manager: EntityManager,
  table: Table,
  { matchId, teams }: Sheet,
): Promise<Table> {
  const [match] = await rowsWith(manager, MatchEntity, 'id', [matchId]);
  const known = match ?? (await rowsWith(manager, TeamEntity, 'id', [teams.a.id, teams.b.id]))[0];
  if (known?.eventId === table.eventId) return table;
  const earlier = await rowsWith(manager, TableEntity, 'id', table.earlierIds ?? []);
  const own = earlier.find(({ eventId }) => eventId === known?.eventId);
  if (!own) throw new Refusal('not-found', msg('table-refusals.meetingGone'));
  return own;
}
