import { computed, inject, Injectable } from '@angular/core';
import type { DeskAward } from '@plunge/contracts';
import { messageOf, msg, type Message } from '@plunge/i18n';
import { liveTopic } from '../../connection/live';
import { OpenEvent } from '../state/open-event';
import { dayOf } from '../state/day';

/** The open event's awards, for every screen under Awards. */
@Injectable()
export class EventAwards {
  private readonly event = inject(OpenEvent);
  private readonly topic = liveTopic('desk/{eventId}/awards', () => ({ eventId: this.event.id() }));

  readonly view = computed(() => this.topic().snapshot);
  readonly all = computed(() => this.view()?.awards ?? []);
  readonly unsettled = computed(() => {
    const { drafts, toPair, unfinished, waiting } = dayOf(
      this.event.divisions(),
      this.event.teams(),
      this.event.matches(),
    );
    return [drafts, toPair, unfinished, waiting, this.event.inReview()].some(({ length }) => length > 0);
  });

  /** Its title, with its division where the event has several. */
  fullTitle(award: DeskAward): Message {
    const title = messageOf(award, 'title');
    const divisions = this.event.divisions();
    const division = divisions.length > 1 ? divisions.find(({ id }) => id === award.divisionId) : undefined;
    return division ? msg('awards.titleInDivision', { title, division: messageOf(division, 'name') }) : title;
  }
}
