import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { MatchReview } from './match-review';
import { StrayReview } from './stray-review';

@Component({
  selector: 'pc-review-screen',
  imports: [MatchReview, RouterLink, StrayReview],
  template: `
    <h1>{{ t('frame.screen.review') }}</h1>
    @for (match of event.inReview(); track match.id) {
      <pc-match-review [match]="match" />
    }
    @for (stray of event.strays(); track stray.sheet.id) {
      <pc-stray-review [stray]="stray" />
    }
    @if (!event.inReview().length && !event.strays().length) {
      <div class="empty">
        <h2>{{ t('results.review.empty') }}</h2>
        <p>
          {{ t('results.review.emptyHint') }}
        </p>
        <a class="button primary" [routerLink]="event.link('round')">{{ t('results.backToRound') }}</a>
      </div>
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
}
