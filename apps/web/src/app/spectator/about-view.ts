import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { EventAbout } from '../connection/event-about';
import { injectTranslator } from '../ui/language';
import { TimetableView } from './timetable-view';
import { WatchedEvent } from './watched-event';

/** What the page opens on before round 1. */
@Component({
  selector: 'pc-about-view',
  imports: [EventAbout, TimetableView],
  template: `
    @if (event.view(); as view) {
      <div class="stack">
        <pc-event-about class="card" [details]="view.details" [slug]="event.slug()" />
        <p class="notice plain">{{ t('spectator.noRoundHelp') }}</p>
      </div>
      @if (view.timetable.length) {
        <pc-timetable-view [event]="view" />
      }
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
      align-items: start;
      gap: 1rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AboutView {
  protected readonly t = injectTranslator();
  protected readonly event = inject(WatchedEvent);
}
