import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-hidden-note',
  template: `<p class="notice plain">
    Results from round {{ event.view()?.hiddenFromRound }} on are a secret until the awards. <ng-content />
  </p>`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HiddenNote {
  protected readonly event = inject(WatchedEvent);
}
