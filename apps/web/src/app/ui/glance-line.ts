import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { EventGlance } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { injectTranslator } from './language';
import { longDate } from './long-date';

/** An event's state, date and number of teams, under its name in a list. */
@Component({
  selector: 'pc-glance-line',
  template: `
    <span class="badge" [class.good]="of().state === 'playing'" [class.plain]="of().state === 'finished'">{{
      t(state())
    }}</span>&ngsp;<span class="soft">{{ facts() }}</span>
  `,
  styles: `
    :host {
      display: inline-flex;
      flex-wrap: wrap;
      align-items: baseline;
      gap: 0.25rem 0.6rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GlanceLine {
  readonly of = input.required<EventGlance>();
  /** In place of a date that the event lacks. */
  readonly undated = input('');

  protected readonly t = injectTranslator();
  protected readonly state = computed(() => msg(`about.state.${this.of().state}`));
  protected readonly facts = computed(() => {
    const { date, teamCount: count } = this.of();
    return [
      date ? this.t(longDate(date, 'long')) : this.undated(),
      count && this.t('common.teams', { count }),
    ]
      .filter(Boolean)
      .join(' · ');
  });
}
