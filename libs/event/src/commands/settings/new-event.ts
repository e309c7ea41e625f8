import type { NewTeam } from '@plunge/contracts';
import type { Event } from '../../model/row-types';
import type { Sources } from '../../model/sources';
import { Transaction } from '../../model/transaction';
import { conductAwards } from '../awards/default-awards';
import { enroll } from '../teams/enroll';

export function newEvent(
  sources: Sources,
  {
    name,
    slug,
    timeZone,
    date = null,
    rankTop = null,
    listed = true,
  }: Pick<Event, 'name' | 'slug' | 'timeZone' | 'date' | 'rankTop'> & { listed?: boolean },
): Event {
  return {
    id: sources.newId(),
    version: 0,
    lastRemoval: 0,
    lastAction: 0,
    slug,
    name,
    timeZone,
    date,
    rankTop,
    seed: sources.newId(),
    listed,
    archived: false,
    cardsAddress: null,
    wifi: null,
    tablesLimited: false,
    timetable: [],
    spreadAwards: false,
    ceremony: null,
    createdAt: sources.now,
  };
}

/** Gives a new event its first rows. */
export async function setUpEvent(
  transaction: Transaction,
  organizerId: string | undefined,
  teams: readonly NewTeam[],
): Promise<void> {
  if (organizerId) await transaction.insert('memberships', [{ id: transaction.newId(), organizerId }]);
  await transaction.insert('awards', conductAwards(transaction));
  await enroll(transaction, teams);
}
