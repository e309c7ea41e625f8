import { ChangeDetectionStrategy, Component, inject, ViewEncapsulation } from '@angular/core';
import { LostNotice } from '../connection/lost-notice';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { Address } from './address';
import { StandingsView } from './standings-view';
import { WatchedEvent } from './watched-event';

/** The standings alone, for a frame on a school's own site. */
@Component({
  selector: 'pc-embed-page',
  imports: [LanguageSwitch, LostNotice, StandingsView],
  template: `
    <main class="page stack">
      @if (event.view(); as details) {
        @let division = event.divisionName(event.division()?.id);
        <h1 class="name">{{ details.name }}{{ division ? ' · ' + division : '' }}</h1>
        <pc-standings-view [embedded]="true" />
        <div class="row spread">
          <a target="_blank" [href]="address.to({})">{{ t('spectator.followDay') }}</a>
          @if (!hasSetLanguage) {
            <pc-language-switch />
          }
        </div>
      } @else if (event.problem() || !event.slug()) {
        <p class="empty">{{ t('spectator.embedNoEvent') }}</p>
      } @else {
        <p class="opening">{{ t('spectator.loading') }}</p>
      }
    </main>
    <pc-lost-notice />
  `,
  styleUrl: './spectator.css',
  encapsulation: ViewEncapsulation.None,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EmbedPage {
  protected readonly t = injectTranslator();
  protected readonly address = inject(Address);
  protected readonly event = inject(WatchedEvent);
  protected readonly hasSetLanguage = new URLSearchParams(location.search).has('language');
}
