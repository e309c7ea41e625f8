import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { injectTranslator } from '../ui/language';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-hidden-note',
  template: `<p class="notice plain">
    {{ t('spectator.hidden', { round: event.view()?.hiddenFromRound ?? '' }) }} <ng-content />
  </p>`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HiddenNote {
  protected readonly t = injectTranslator();
  protected readonly event = inject(WatchedEvent);
}
