import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { PastActions } from './past-actions';
import { UndoAction } from './undo-action';

@Component({
  selector: 'pc-history-screen',
  imports: [RouterLink, UndoAction],
  template: `
    <div>
      <h1>{{ t('frame.screen.history') }}</h1>
      <p class="soft">
        {{ t('desk-history.intro') }}
      </p>
    </div>
    @if (shown(); as history) {
      @if (history.actions.at(-1); as oldest) {
        <ol class="card plain-list">
          @for (action of history.actions; track action.id) {
            <li class="row">
              <span class="soft small name when">{{ t(past.whenAndWho(action)) }}</span>
              <div class="grow name">
                <p [class.undone]="action.state === 'undone'">{{ t.field(action, 'summary') }}</p>
                @if (action.obstacle; as obstacle) {
                  <p class="soft small">
                    {{ t.field({ obstacle, obstacleMessage: action.obstacleMessage }, 'obstacle') }}
                  </p>
                }
              </div>
              <pc-undo-action [action]="action" />
            </li>
          }
        </ol>
        <div class="row">
          @if (before()) {
            <button type="button" class="button" (click)="turnTo(undefined)">
              {{ t('desk-history.latest') }}
            </button>
          }
          @if (history.more) {
            <button type="button" class="button" (click)="turnTo(oldest.number)">
              {{ t('desk-history.earlier') }}
            </button>
          }
        </div>
      } @else {
        <div class="empty">
          <h2>{{ t('desk-history.empty') }}</h2>
          <p>{{ t('desk-history.emptyHint') }}</p>
          <a class="button primary" routerLink="../round">{{ t('desk-history.toRound') }}</a>
        </div>
      }
    } @else {
      <p class="opening">{{ t('desk-history.opening') }}</p>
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
  protected readonly t = injectTranslator();
  protected readonly past = inject(PastActions);
  protected readonly before = signal<number | undefined>(undefined);
  protected readonly shown = this.past.page(() => ({ before: this.before() }));

  protected turnTo(before: number | undefined): void {
    this.before.set(before);
    scrollTo({ top: 0 });
  }
}
