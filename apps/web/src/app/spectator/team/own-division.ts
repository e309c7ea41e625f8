import { computed, effect, inject } from '@angular/core';
import { cachedTopic } from '../../connection/snapshot-cache';
import { Address, hrefOf } from '../address';
import { WatchedEvent } from '../watched-event';
import { Following } from './following';

/**
 * Chooses the division of the team that is open, or on the event's bare link that of the first
 * followed team. It goes into the address, so that a shared link shows everybody the same.
 */
export function keepToOwnDivision(): void {
  const [address, event, following] = [inject(Address), inject(WatchedEvent), inject(Following)];
  const teamId = computed(() => {
    const { team, view, division, round, school } = address.place();
    return team ?? (view || division || round || school ? undefined : following.list().teams[0]);
  });
  const topic = cachedTopic('public/{slug}/teams/{teamId}', () => {
    const id = teamId();
    return id && event.divided() ? { slug: event.slug(), teamId: id } : undefined;
  });
  effect(() => {
    const [team, place] = [topic().snapshot, address.place()];
    if (team && team.id === teamId() && team.divisionId !== place.division)
      address.go(hrefOf({ ...place, division: team.divisionId }), 'replaceState');
  });
}
