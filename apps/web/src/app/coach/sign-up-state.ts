import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { CoachView } from '@plunge/contracts';
import { dated } from '@plunge/i18n';
import { injectTranslator } from '../ui/language';
import { hasPlace } from './entry-words';

/** The deadline and the places left, or that changes are now requests. */
@Component({
  selector: 'pc-sign-up-state',
  template: `
    @let it = view();
    <div class="notice stack tight" [class.warn]="it.state !== 'open'">
      <p>
        <strong>{{ t('coach.state', { state: it.state }) }}</strong>
        @if (deadline(); as when) {
          {{ t(it.state === 'open' ? 'coach.deadline' : 'coach.deadlineWas', { when }) }}
        }
      </p>
      @if (it.state !== 'open') {
        <p>{{ t('coach.changesAreRequests') }}</p>
      } @else {
        @if (it.school.cap !== null) {
          <p>{{ t('coach.schoolPlaces', { cap: it.school.cap, count: schoolPlaces() }) }}</p>
        }
        @for (division of it.divisions; track division.id) {
          @let count = division.placesLeft;
          @if (count !== null && it.divisions.length > 1) {
            <p>{{ t('coach.divisionPlaces', { division: t.field(division, 'name'), count }) }}</p>
          } @else if (count !== null) {
            <p>{{ t('coach.eventPlaces', { count }) }}</p>
          }
        }
      }
    </div>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SignUpState {
  readonly view = input.required<CoachView>();

  protected readonly t = injectTranslator();
  protected readonly deadline = computed(() => {
    const { deadline, state, event } = this.view();
    if (deadline === null || state === 'started') return undefined;
    return dated(deadline, {
      ...{ weekday: 'long', month: 'long', day: 'numeric', hour: 'numeric', minute: '2-digit' },
      ...{ timeZone: event.timeZone, timeZoneName: 'short' },
    });
  });
  protected readonly schoolPlaces = computed(() => {
    const { school, teams } = this.view();
    return Math.max(0, (school.cap ?? 0) - teams.filter(hasPlace).length);
  });
}
