import { computed, inject, Injectable, signal } from '@angular/core';
import { allOf, messageOf } from '@plunge/i18n';
import { OpenEvent } from './open-event';

/** Divisions that share a clock go through the day together. The round screen shows one such group at a time. */
@Injectable()
export class ClockGroups {
  private readonly event = inject(OpenEvent);
  readonly wanted = signal<string | undefined>(undefined);

  readonly all = computed(() => {
    const divisions = this.event.divisions();
    const sharing = divisions.filter(({ ownClock }) => !ownClock);
    return [sharing, ...divisions.filter(({ ownClock }) => ownClock).map((division) => [division])]
      .filter((group) => group.length > 0)
      .map((group) => ({
        id: group === sharing ? '' : (group[0]?.id ?? ''),
        name: allOf(
          group.map((division) => messageOf(division, 'name')),
          3,
        ),
        divisions: group,
      }));
  });
  readonly chosen = computed(
    () =>
      this.all().find(({ id }) => id === this.wanted()) ??
      this.all().find(({ divisions }) => divisions.some((each) => each === this.event.firstDivision())),
  );
  readonly divisions = computed(() => this.chosen()?.divisions ?? []);
}
