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
