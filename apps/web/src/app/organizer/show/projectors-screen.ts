import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import type { NewProjector, ShowChange } from '@plunge/contracts';
import { liveTopic } from '../../connection/live';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Autosave } from '../controls/autosave';
import { Refusal } from '../controls/refusal';
import { SaveNote } from '../controls/save-note';
import { ProjectorCard } from './projector-card';
import { publicSide } from '../state/public-side';

@Component({
  selector: 'pc-projectors-screen',
  imports: [FormsModule, ProjectorCard, Refusal, RouterLink, SaveNote],
  template: `
    <div class="row">
      <div class="grow">
        <h1>{{ t('frame.screen.projectors') }}</h1>
        <p class="soft">
          {{ t('show.projectorsHelp') }}
        </p>
      </div>
      <a
        class="button"
        target="_blank"
        [class.primary]="projectors().length === 0"
        rel="opener"
        [href]="side.link('/projector')"
        >{{ t('show.openProjector') }}</a
      >
    </div>
    @for (projector of projectors(); track projector.id) {
      <pc-projector-card [projector]="projector" />
    }
    <div class="halves">
      <form class="card stack" ngNativeValidate (ngSubmit)="add()">
        <h2>{{ t('show.control') }}</h2>
        <label class="field">
          <span>{{ t('show.projectorName') }}</span>
          <input
            name="name"
            required
            maxlength="120"
            autocomplete="off"
            [placeholder]="t('show.projectorExample')"
            [(ngModel)]="name"
          />
          <small>{{ t('show.controlHelp') }}</small>
        </label>
        <pc-refusal [of]="adding" />
        <div class="row">
          <button class="button" [attr.aria-disabled]="adding.busy()">{{ t('show.addProjector') }}</button>
        </div>
      </form>
      <section class="card stack" aria-labelledby="wifi">
        <div class="row spread">
          <h2 id="wifi">{{ t('show.wifiCode') }}</h2>
          <pc-save-note [of]="wifi" />
        </div>
        @if (event.details()?.wifi?.password) {
          <label class="choice">
            <input
              #shown
              type="checkbox"
              [checked]="wifi.values().wifiShown"
              (change)="wifi.change({ wifiShown: shown.checked })"
            />
            <span
              >{{ t('show.showPassword') }}<small class="soft">{{ t('show.passwordHelp') }}</small></span
            >
          </label>
        } @else if (event.details()?.wifi) {
          <p>{{ t('show.noPassword') }}</p>
        } @else {
          @let words = t.parts('show.noWifi');
          <p>
            {{ words[0] }}<a [routerLink]="event.link('settings/wifi')">{{ words[1] }}</a
            >{{ words[2] }}
          </p>
        }
      </section>
    </div>
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProjectorsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly side = publicSide();
  private readonly topic = liveTopic('public/{slug}/projectors', this.side.params);
  protected readonly projectors = computed(() => this.topic().snapshot?.projectors ?? []);
  protected readonly name = signal('');
  protected readonly adding = new Attempt();
  protected readonly wifi = new Autosave<ShowChange>(
    () => ({ wifiShown: Boolean(this.topic().snapshot?.wifi?.password) }),
    (change) => this.event.ask('PATCH ~/show', { body: change }),
  );

  protected async add(): Promise<void> {
    const projector: NewProjector = { name: this.name() };
    if (await this.adding.run(() => this.event.ask('POST ~/projectors', { body: projector })))
      this.name.set('');
  }
}
