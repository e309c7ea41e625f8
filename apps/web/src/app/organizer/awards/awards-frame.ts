import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { EventAwards } from './event-awards';

/** Holds back the screens under Awards until the awards have come, or they would say that there are none. */
@Component({
  selector: 'pc-awards-frame',
  imports: [RouterOutlet],
  template: `
    @if (awards.view()) {
      <router-outlet />
    } @else {
      <p class="opening">{{ t('awards.opening') }}</p>
    }
  `,
  providers: [EventAwards],
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AwardsFrame {
  protected readonly t = injectTranslator();
  protected readonly awards = inject(EventAwards);
}
