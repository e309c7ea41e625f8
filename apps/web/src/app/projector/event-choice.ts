import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { tap } from 'rxjs';
import { listedEvents } from '../connection/listed-events';
import { injectTranslator } from '../ui/language';
import { ProjectorState } from './projector-state';

/** For a projector that was opened by typing just /projector. */
@Component({
  selector: 'pc-event-choice',
  template: `
    <h2>{{ events()?.length ? t('projector.which') : t('projector.waiting') }}</h2>
    @for (event of events(); track event.slug) {
      <button type="button" class="button name" (click)="state.choose({ event: event.slug })">
        {{ event.name }}
      </button>
    }
    <p class="soft">{{ t('projector.unlisted') }}</p>
  `,
  styles: `
    :host.message {
      justify-content: flex-start;
      overflow-y: auto;
    }
    /* These center a short list, and let a long one scroll from its top. */
    :host > :first-child {
      margin-top: auto;
    }
    :host > :last-child {
      margin-bottom: auto;
    }
    .button {
      flex: none;
    }
  `,
  host: { class: 'message' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventChoice {
  protected readonly t = injectTranslator();
  protected readonly state = inject(ProjectorState);
  protected readonly events = toSignal(
    listedEvents().pipe(
      tap(([only, ...others]) => only && others.length === 0 && this.state.choose({ event: only.slug })),
    ),
  );
}
