import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { injectTranslator } from '../../../ui/language';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { SaveNote } from '../../controls/save-note';
import { OpenEvent } from '../../state/open-event';
import { StagesEditor } from '../stages/stages-editor';
import { OpenDivision } from './open-division';

/** A division's name and clock, and its stages. */
@Component({
  selector: 'pc-division-screen',
  imports: [Refusal, SaveNote, StagesEditor],
  template: `
    @let saved = open.saved;
    <section class="card stack">
      <div class="row">
        <label class="field grow"
          ><span>{{ t('settings.division.name') }}</span
          ><input #name [value]="saved.values().name" (change)="saved.change({ name: name.value }, 'name')"
        /></label>
        @if (event.divisions().length > 1) {
          <label class="choice grow">
            <input
              #own
              type="checkbox"
              [checked]="saved.values().ownClock"
              (change)="saved.change({ ownClock: own.checked }, 'name')"
            />
            <span
              >{{ t('settings.division.ownClock')
              }}<small class="soft">{{ t('settings.division.ownClockHint') }}</small></span
            >
          </label>
        }
        <pc-save-note place="name" [of]="saved" />
      </div>
      @if (removable()) {
        <div class="row">
          <p class="grow small">{{ t('settings.division.empty') }}</p>
          <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="remove()">
            {{ t('settings.division.remove') }}
          </button>
        </div>
        <pc-refusal [of]="attempt" />
      }
    </section>
    <pc-stages-editor class="card" [division]="open.division()" />
  `,
  styles: `
    .field {
      max-width: 26rem;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DivisionScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly open = inject(OpenDivision);
  protected readonly attempt = new Attempt();
  protected readonly removable = computed(
    () =>
      this.event.divisions().length > 1 &&
      this.event.teams().every(({ divisionId }) => divisionId !== this.open.division().id),
  );

  protected remove(): void {
    void this.attempt.run(() =>
      this.event.ask('DELETE ~/divisions/{divisionId}', { divisionId: this.open.division().id }),
    );
  }
}
