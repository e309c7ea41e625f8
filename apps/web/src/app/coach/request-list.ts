import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { CoachRequest, CoachView } from '@plunge/contracts';
import type { Message } from '@plunge/i18n';
import { injectTranslator } from '../ui/language';
import { fieldLines } from './entry-words';
import { SchoolLink } from './school-link';
import { Sending } from './sending';

/** What the coach has asked of the organizer, and the answers. */
@Component({
  selector: 'pc-request-list',
  template: `
    <h2>{{ t('coach.requests') }}</h2>
    <ul class="plain-list stack">
      @for (request of view().requests; track request.id) {
        <li class="card stack tight">
          <div class="row spread">
            <h3 class="name" [id]="'request-' + request.id">
              {{ t('coach.request', { kind: request.kind, team: request.team }) }}
            </h3>
            <span [class]="'badge ' + tones[request.state]" aria-live="polite">
              {{ t('coach.answer', { state: request.state }) }}
            </span>
          </div>
          @for (line of linesOf(request); track $index) {
            <p class="name">{{ t(line) }}</p>
          }
          <div class="row">
            <button
              type="button"
              class="button"
              [attr.aria-describedby]="'request-' + request.id"
              (click)="drop(request.id)"
            >
              {{ t(request.state === 'open' ? 'coach.cancelRequest' : 'coach.dismiss') }}
            </button>
          </div>
        </li>
      }
    </ul>
    @if (sending.fault(); as fault) {
      <p class="notice bad" role="alert">{{ t(fault.said) }}</p>
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RequestList {
  readonly view = input.required<CoachView>();

  protected readonly t = injectTranslator();
  private readonly link = inject(SchoolLink);
  protected readonly sending = new Sending();
  protected readonly tones = { open: 'warn', accepted: 'good', declined: 'bad' };

  protected linesOf({ kind, asked }: CoachRequest): Message[] {
    const ofNewTeam = { ...asked, name: undefined, accessNeed: asked.accessNeed || undefined };
    return fieldLines(kind === 'add' ? ofNewTeam : asked, this.view());
  }

  protected drop(requestId: string): void {
    void this.sending.run(() => this.link.ask('DELETE coach/requests/{requestId}', { requestId }));
  }
}
