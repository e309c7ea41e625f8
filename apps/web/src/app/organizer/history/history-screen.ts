import { ChangeDetectionStrategy, Component, inject, linkedSignal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { PastAction } from '@plunge/contracts';
import { Attempt } from '../parts/attempt';
import { Refusal } from '../parts/refusal';
import { PastActions } from './past-actions';
import { UndoAction } from './undo-action';

@Component({
  selector: 'pc-history-screen',
  imports: [Refusal, RouterLink, UndoAction],
  template: `
    <div>
      <h1>History</h1>
      <p class="soft">
        What the organizers have done, newest first. A step can be undone until a later one rests on it.
      </p>
    </div>
    @if (shown(); as history) {
      @if (history.actions.at(-1); as oldest) {
        <ol class="card plain-list">
          @for (action of history.actions; track action.id) {
            <li class="row">
              <span class="soft small name when">{{ past.timeOf(action) }}, {{ action.by }}</span>
              <span class="grow name" [class.undone]="action.state === 'undone'">{{ action.summary }}</span>
              <pc-undo-action [action]="action" />
            </li>
          }
        </ol>
        <pc-refusal [of]="attempt" />
        @if (history.more) {
          <div class="row">
            <button type="button" class="button" (click)="showEarlier(oldest)">Show earlier steps</button>
          </div>
        }
      } @else {
        <div class="empty">
          <h2>Nothing has been done yet</h2>
          <p>Pair the first round, and it will show here.</p>
          <a class="button primary" routerLink="../round">Go to the round</a>
        </div>
      }
    } @else {
      <p class="opening">Opening the history…</p>
    }
  `,
  styles: `
    ol {
      padding-block: 0.25rem;
    }
    li {
      min-height: 3.1rem;
      padding-block: 0.4rem;
    }
    li + li {
      border-top: 1px solid var(--line);
    }
    .when {
      flex: 0 1 12rem;
    }
    .undone {
      text-decoration: line-through;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HistoryScreen {
  protected readonly past = inject(PastActions);
  protected readonly attempt = new Attempt();
  protected readonly shown = linkedSignal(this.past.latest);

  protected showEarlier(oldest: PastAction): void {
    void this.attempt.run(async () => {
      const { actions, more } = await this.past.before(oldest);
      this.shown.update((shown) =>
        shown?.actions.at(-1) === oldest ? { actions: [...shown.actions, ...actions], more } : shown,
      );
    });
  }
}
