import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { OpenEvent } from '../../state/open-event';
import { MatchReview } from './match-review';
import { StrayReview } from './stray-review';

@Component({
  selector: 'pc-review-screen',
  imports: [MatchReview, RouterLink, StrayReview],
  template: `
    <h1>Review</h1>
    @for (match of event.inReview(); track match.id) {
      <pc-match-review [match]="match" />
    }
    @for (stray of event.strays(); track stray.sheet.id) {
      <pc-stray-review [stray]="stray" />
    }
    @if (!event.inReview().length && !event.strays().length) {
      <div class="empty">
        <h2>Nothing to review</h2>
        <p>
          A match comes here when two phones disagree about it, a sheet breaks a rule, or a table changes a
          submitted result too late or from another phone.
        </p>
        <a class="button primary" [routerLink]="event.link('round')">Back to the round</a>
      </div>
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewScreen {
  protected readonly event = inject(OpenEvent);
}
