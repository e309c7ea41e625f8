import { inject, Injectable } from '@angular/core';
import type { History, PastAction } from '@plunge/contracts';
import { timeOfDay } from '../../ui/time-of-day';
import { OpenEvent } from '../event/open-event';

/** The latest page of the event's history, fetched again whenever anyone acts. */
@Injectable()
export class PastActions {
  private readonly event = inject(OpenEvent);

  readonly latest = this.event.fetched<History>('/history');

  before({ number }: PastAction): Promise<History> {
    return this.event.ask('GET', `/history?before=${number}`);
  }

  undo({ id }: PastAction): Promise<void> {
    return this.event.ask('POST', `/history/${id}/undo`);
  }

  timeOf({ at }: PastAction): string {
    return timeOfDay(at, this.event.timeZone());
  }
}
