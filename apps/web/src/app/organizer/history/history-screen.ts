import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { PastActions } from './past-actions';
import { UndoAction } from './undo-action';

@Component({
  selector: 'pc-history-screen',
  imports: [RouterLink, UndoAction],
  template: `
    <div>
      <h1>History</h1>
      <p class="soft">
        What the organizers have done, and results that tables have changed, newest first. A step can be
        undone until a later one rests on it.
      </p>
    </div>
    @if (shown(); as history) {
      @if (history.actions.at(-1); as oldest) {
        <ol class="card plain-list">
          @for (action of history.actions; track action.id) {
            <li class="row">
              <span class="soft small name when">{{ past.timeOf(action) }}, {{ action.by }}</span>
              <div class="grow name">
                <p [class.undone]="action.state === 'undone'">{{ action.summary }}</p>
                @if (action.obstacle) {
                  <p class="soft small">{{ action.obstacle }}</p>
                }
              </div>
              <pc-undo-action [action]="action" />
            </li>
          }
        </ol>
        <div class="row">
          @if (before()) {
            <button type="button" class="button" (click)="turnTo(undefined)">Show the latest steps</button>
          }
          @if (history.more) {
            <button type="button" class="button" (click)="turnTo(oldest.number)">Show earlier steps</button>
          }
        </div>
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
  protected readonly before = signal<number | undefined>(undefined);
  protected readonly shown = this.past.page(() => ({ before: this.before() }));

  protected turnTo(before: number | undefined): void {
    this.before.set(before);
    scrollTo({ top: 0 });
  }
}
