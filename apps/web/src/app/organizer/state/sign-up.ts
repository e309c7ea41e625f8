import { computed, inject, Injectable, linkedSignal } from '@angular/core';
import { allOf, dated, messageOf, msg, verbatim, type Message } from '@plunge/i18n';
import { liveTopic } from '../../connection/live';
import { OpenEvent } from './open-event';

/** A link that this page made. */
export interface NewLink {
  token: string;
  mark: string;
  /** What the organizer last did with its message. */
  used?: 'copied' | 'opened';
}

/** What coaches have entered and asked for. */
@Injectable()
export class SignUp {
  private readonly event = inject(OpenEvent);
  private readonly topic = liveTopic('desk/{eventId}/sign-up', () => ({ eventId: this.event.id() }));

  readonly view = computed(() => this.topic().snapshot);
  readonly schools = computed(() => this.view()?.schools ?? []);
  readonly requests = computed(() => this.view()?.requests ?? []);
  /** Says which held names look like a child's, if any do. */
  readonly childNames = computed(() => {
    const names = this.view()?.held.flatMap((team) => (team.namedAfterPlayer ? team.name : [])) ?? [];
    if (names.length === 0) return undefined;
    return msg('sign-up.childNames', { count: names.length, names: allOf(names, 8) });
  });
  /** By school. The server keeps no token, so these last only while the event is open in this page. */
  readonly newLinks = linkedSignal<string, ReadonlyMap<string, NewLink>>({
    source: this.event.id,
    computation: () => new Map(),
  });

  /** A school that has teams and has never answered does not count, since a roster makes those. */
  readonly inUse = computed(() => {
    const view = this.view();
    if (!view) return false;
    const settings = [view.deadline, view.schoolCap, ...view.divisions.map(({ cap }) => cap)];
    return (
      this.newLinks().size > 0 ||
      settings.some((setting) => setting !== null) ||
      view.schools.some(
        ({ answeredAt, contacts, teamIds }) =>
          answeredAt !== null || (contacts.length > 0 && teamIds.length === 0),
      )
    );
  });

  schoolName(id: string): string {
    return this.schools().find((school) => school.id === id)?.name ?? '';
  }

  divisionName(id: string): Message {
    const division = this.event.divisions().find((each) => each.id === id);
    return division ? messageOf(division, 'name') : verbatim('');
  }

  when(at: number): Message {
    return dated(at, { dateStyle: 'medium', timeStyle: 'short', timeZone: this.event.timeZone() });
  }
}
