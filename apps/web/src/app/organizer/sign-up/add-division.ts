import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import { allOf, messageOf, msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { OpenEvent } from '../state/open-event';

/** Elsewhere a division comes with its first team, but coaches must be able to choose it before that. */
@Component({
  selector: 'pc-add-division',
  imports: [FormsModule, Refusal, RouterLink],
  template: `
    <form class="card stack" (ngSubmit)="add()">
      <div>
        <h2>{{ t('sign-up.divisions.title') }}</h2>
        <p class="name" aria-live="polite">{{ t(choice()) }}</p>
      </div>
      <label class="field"
        ><span>{{ t('sign-up.divisions.name') }}</span
        ><input name="name" autocomplete="off" [(ngModel)]="name"
      /></label>
      <pc-refusal [of]="attempt" />
      <div class="row">
        <button class="button" [attr.aria-disabled]="attempt.busy()">
          {{ t('sign-up.divisions.add') }}
        </button>
        <a [routerLink]="event.link('settings/divisions/name')">{{ t('sign-up.divisions.settings') }}</a>
      </div>
    </form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AddDivision {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly name = signal('');

  protected readonly choice = computed(() => {
    const names = this.event.divisions().map((division) => messageOf(division, 'name'));
    return msg('sign-up.divisions.choice', { count: names.length, divisions: allOf(names) });
  });

  protected async add(): Promise<void> {
    const body = { name: this.name() };
    if (await this.attempt.run(() => this.event.ask('POST ~/divisions', { body }))) this.name.set('');
  }
}
