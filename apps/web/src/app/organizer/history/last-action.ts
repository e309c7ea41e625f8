import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { PastActions } from './past-actions';
import { UndoAction } from './undo-action';

/** The foot of every desk screen: what was done last, by whom, and the way to take it back. */
@Component({
  selector: 'pc-last-action',
  imports: [RouterLink, UndoAction],
  template: `
    @if (latest()?.actions?.at(0); as action) {
      <footer>
        <div class="page row small">
          <p class="grow">
            <span class="soft">{{ t(past.whenAndWho(action)) }}:</span> {{ t.field(action, 'summary') }}
          </p>
          <a routerLink="history">{{ t('frame.screen.history') }}</a>
          <pc-undo-action [action]="action" />
        </div>
      </footer>
    }
  `,
  styles: `
    footer {
      border-top: 1px solid var(--line);
      background: var(--card);
    }
    .page {
      justify-content: flex-end;
      row-gap: 0.25rem;
      padding-block: 0.35rem;
    }
    p.grow {
      flex-basis: 18rem;
      overflow-wrap: anywhere;
    }
    /* Where the bar stays in sight, it must keep to the height of its button. */
    @media (min-width: 62rem) and (min-height: 32rem) {
      p.grow {
        display: -webkit-box;
        overflow: hidden;
        line-height: 1.25;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
      }
    }
    a {
      padding: 0.4rem;
    }
  `,
  host: { class: 'no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LastAction {
  protected readonly t = injectTranslator();
  protected readonly past = inject(PastActions);
  protected readonly latest = this.past.page(() => ({ limit: 1 }));
}
