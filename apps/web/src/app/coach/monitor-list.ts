import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { CoachView } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../ui/language';
import { Drafts } from './drafts';
import { injectFocus } from '../ui/focus';
import { SchoolLink } from './school-link';
import { Sending } from './sending';

@Component({
  selector: 'pc-monitor-list',
  template: `
    <h2>{{ t('coach.monitors') }}</h2>
    <form class="card stack" (submit)="$event.preventDefault(); add()">
      <p>{{ t('coach.monitorsHint') }}</p>
      @if (view().monitors.length) {
        <ul class="plain-list stack tight">
          @for (monitor of view().monitors; track monitor.id) {
            <li class="row spread">
              <strong class="name">{{ monitor.name }}</strong>
              @if (monitor.removable) {
                <button
                  type="button"
                  class="button quiet danger"
                  [attr.aria-label]="t('coach.removeMonitor', { name: monitor.name })"
                  (click)="remove(monitor.id)"
                >
                  {{ t('coach.remove') }}
                </button>
              }
            </li>
          }
        </ul>
      }
      @if (removing.fault(); as fault) {
        <p class="notice bad" role="alert">{{ t(fault.said) }}</p>
      }
      <div class="field">
        <label for="volunteer">{{ t('coach.monitorName') }}</label>
        <input
          #name
          id="volunteer"
          autocomplete="off"
          autocapitalize="words"
          [value]="drafts.typed().monitor ?? ''"
          [attr.aria-invalid]="!!adding.fault()"
          [attr.aria-describedby]="adding.fault() ? 'volunteer-fault' : null"
          (input)="drafts.keep({ monitor: name.value }); adding.fault.set(undefined)"
        />
        @if (adding.fault(); as fault) {
          <p id="volunteer-fault" class="fault" role="alert">{{ t(fault.said) }}</p>
        }
      </div>
      <div class="row">
        <button class="button" [attr.aria-disabled]="adding.busy()">{{ t('coach.addMonitor') }}</button>
      </div>
    </form>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MonitorList {
  readonly view = input.required<CoachView>();

  protected readonly t = injectTranslator();
  private readonly link = inject(SchoolLink);
  protected readonly drafts = inject(Drafts);
  private readonly focus = injectFocus();
  protected readonly adding = new Sending();
  protected readonly removing = new Sending();

  protected async add(): Promise<void> {
    const name = this.drafts.typed().monitor ?? '';
    this.focus('input');
    if (name.trim() === '') return this.adding.fault.set({ said: msg('coach.monitorMissing') });
    const done = await this.adding.run(() => this.link.ask('POST coach/monitors', { body: { name } }));
    if (done && this.drafts.typed().monitor === name) this.drafts.keep({ monitor: undefined });
  }

  protected async remove(monitorId: string): Promise<void> {
    if (await this.removing.run(() => this.link.ask('DELETE coach/monitors/{monitorId}', { monitorId })))
      this.focus('button:not(.danger)');
  }
}
