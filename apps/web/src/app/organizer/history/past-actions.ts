import { inject, Injectable, type Signal } from '@angular/core';
import type { History, HistoryQuery, PastAction } from '@plunge/contracts';

import { joined, messageOf, timeOfDay, type Message } from '@plunge/i18n';
import { OpenEvent } from '../state/open-event';

/** The event's history. */
@Injectable()
export class PastActions {
  private readonly event = inject(OpenEvent);

  /** Call it in an injection context. It follows play as well, since a table's scoring can stand in the way of an undo. */
  page(query: () => HistoryQuery): Signal<History | undefined> {
    return this.event.fetched('GET ~/history', () => ({ query: query() }), this.event.play);
  }

  undo({ id }: PastAction): Promise<void> {
    return this.event.ask('POST ~/history/{actionId}/undo', { actionId: id });
  }

  whenAndWho(action: PastAction): Message {
    return joined([timeOfDay(action.at, this.event.timeZone()), messageOf(action, 'by')], ', ');
  }
}
