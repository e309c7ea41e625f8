import { computed, inject, Injectable } from '@angular/core';
import { liveTopic } from '../connection/live';
import { injectTranslator } from '../ui/language';
import { Address } from './address';

/** The event that the address names, and the division of it that is chosen. */
@Injectable({ providedIn: 'root' })
export class WatchedEvent {
  private readonly t = injectTranslator();
  private readonly address = inject(Address);
  readonly slug = computed(() => this.address.place().event ?? '');
  private readonly topic = liveTopic('public/{slug}', () =>
    this.slug() ? { slug: this.slug() } : undefined,
  );

  readonly view = computed(() => this.topic().snapshot);
  readonly problem = computed(() => this.topic().problem);
  /** One with no teams is left out, unless the address names it or no division has any. */
  readonly divisions = computed(() => {
    const all = this.view()?.divisions ?? [];
    const shown = all.filter(({ id, hasTeams }) => hasTeams || id === this.address.place().division);
    return shown.length > 0 ? shown : all;
  });
  readonly division = computed(
    () =>
      this.divisions().find(({ id }) => id === this.address.place().division) ??
      this.divisions().find(({ hasTeams }) => hasTeams) ??
      this.divisions()[0],
  );
  readonly divided = computed(() => this.divisions().length > 1);
  /** What names the chosen division's topics. */
  readonly params = computed(() => {
    const division = this.division();
    return division && { slug: this.slug(), divisionId: division.id };
  });

  /** Only where there are several to tell apart. */
  divisionName(divisionId: string | undefined): string | undefined {
    const division = this.divisions().find(({ id }) => id === divisionId);
    return division && this.divided() ? this.t.field(division, 'name') : undefined;
  }
}
