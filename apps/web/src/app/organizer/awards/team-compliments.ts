import { computed, inject, type Signal } from '@angular/core';
import type { ComplimentsView } from '@plunge/contracts';
import { liveTopic } from '../../connection/live';
import { OpenEvent } from '../state/open-event';

/** Each team's compliments. Call it in an injection context. */
export function teamCompliments(): Signal<ComplimentsView | undefined> {
  const event = inject(OpenEvent);
  const topic = liveTopic('desk/{eventId}/compliments', () => ({ eventId: event.id() }));
  return computed(() => topic().snapshot);
}

/** How many teams have compliments, but none that is approved. */
export function unapprovedIn(view: ComplimentsView | undefined): number {
  return Object.values(view?.teams ?? {}).filter(({ approved, offered }) => !approved && offered.length > 0)
    .length;
}
