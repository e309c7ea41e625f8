import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { ProjectorsView, ProjectorView, Steering } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Autosave } from '../controls/autosave';
import { LiveValue } from '../state/live-value';
import { Refusal } from '../controls/refusal';
import { SaveNote } from '../controls/save-note';
import { publicSide } from '../state/public-side';
import { LanguageSelect } from '../controls/language-select';

const VIEWS = (
  [
    'day',
    'clock',
    'tables',
    'scores',
    'standings',
    'bracket',
    'announcement',
    'codes',
    'slips',
  ] satisfies ProjectorView[]
).map((view) => ({ view, label: msg(`show.view.${view}`) }));

@Component({
  selector: 'pc-projector-card',
  imports: [LanguageSelect, LiveValue, Refusal, SaveNote],
  template: `
    @let values = saved.values();
    <div class="row">
      <h2 class="grow name">{{ projector().name }}</h2>
      <pc-save-note [of]="saved" />
      <a
        class="button compact"
        target="_blank"
        rel="opener"
        [href]="side.link('/projector', { projector: projector().id })"
        >{{ t('show.open') }}</a
      >
      <button type="button" class="button compact quiet danger" (click)="remove()">
        {{ t('show.remove') }}
      </button>
      <pc-refusal [of]="removing" />
    </div>
    <div class="columns" role="group" [attr.aria-label]="t('show.whatItShows')">
      @for (each of views; track each.view) {
        <button
          type="button"
          class="button"
          [attr.aria-pressed]="each.view === values.view"
          (click)="saved.change({ view: each.view })"
        >
          {{ t(each.label) }}
        </button>
      }
    </div>
    <div class="fields">
      <label class="field"
        ><span>{{ t('show.name') }}</span
        ><input #name [pcLiveValue]="values.name" (change)="saved.change({ name: name.value })"
      /></label>
      @if (event.divisions().length > 1) {
        <label class="field">
          <span>{{ t('print.division') }}</span>
          <select #division (change)="saved.change({ divisionId: division.value || null })">
            <option value="" [selected]="values.divisionId === null">{{ t('print.allDivisions') }}</option>
            @for (each of event.divisions(); track each.id) {
              <option [value]="each.id" [selected]="each.id === values.divisionId">
                {{ t.field(each, 'name') }}
              </option>
            }
          </select>
        </label>
      }
      <pc-language-select
        [label]="t('common.language')"
        [unset]="t('show.browserLanguage')"
        [value]="values.language"
        (chosen)="saved.change({ language: $event })"
      />
      <label class="choice">
        <input
          #chime
          type="checkbox"
          [checked]="values.chime"
          (change)="saved.change({ chime: chime.checked })"
        />
        <span
          >{{ t('show.chime') }}<small class="soft">{{ t('show.chimeHelp') }}</small></span
        >
      </label>
    </div>
  `,
  styles: `
    .columns {
      grid-template-columns: repeat(auto-fit, minmax(max(7.5rem, 30%), 1fr));
      gap: 0.5rem;
    }
    .choice {
      align-self: end;
    }
  `,
  host: { class: 'card stack', role: 'group', '[attr.aria-label]': 'projector().name' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProjectorCard {
  readonly projector = input.required<ProjectorsView['projectors'][number]>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly side = publicSide();
  protected readonly views = VIEWS;
  protected readonly removing = new Attempt();
  protected readonly saved = new Autosave<Steering>(
    () => this.projector(),
    (change) =>
      this.event.ask('PATCH ~/projectors/{projectorId}', { projectorId: this.projector().id, body: change }),
  );

  protected remove(): void {
    void this.removing.run(() =>
      this.event.ask('DELETE ~/projectors/{projectorId}', { projectorId: this.projector().id }),
    );
  }
}
