import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  output,
  signal,
  type OnInit,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { Router } from '@angular/router';
import type { DeskSeason, SeasonChange } from '@plunge/contracts';
import { request } from '../../connection/http';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { RankTopField } from '../controls/rank-top-field';
import { Refusal } from '../controls/refusal';
import { OpenSeason } from './open-season';

@Component({
  selector: 'pc-season-settings-dialog',
  imports: [ConfirmButton, FormsModule, Modal, RankTopField, Refusal],
  template: `
    @if (isDeleting()) {
      <pc-modal [heading]="t('season-desk.deleteQuestion', { name: view().name })" (closed)="closed.emit()">
        <p>{{ t('season-desk.deleteEffect') }}</p>
        <pc-confirm-button danger [of]="deleting" (pressed)="delete()">{{
          t('season-desk.delete')
        }}</pc-confirm-button>
      </pc-modal>
    } @else {
      <pc-modal [heading]="t('season-desk.settings')" (closed)="closed.emit()">
        <form class="stack" ngNativeValidate (ngSubmit)="save()">
          <label class="field">
            <span>{{ t('season-desk.name') }}</span>
            <input
              name="season"
              autocomplete="off"
              required
              [ngModel]="before.name"
              (ngModelChange)="edits.name = $event"
            />
          </label>
          <label class="field">
            <span>{{ t('season-desk.bestEvents') }}</span>
            <input
              name="bestEvents"
              type="number"
              inputmode="numeric"
              min="1"
              [placeholder]="t('season-desk.every')"
              [ngModel]="before.bestEvents"
              (ngModelChange)="edits.bestEvents = $event"
            />
            <small>{{ t('season-desk.bestEventsHint') }}</small>
          </label>
          <label class="field">
            <span>{{ t('season-desk.schoolTeams') }}</span>
            <input
              name="schoolTeams"
              type="number"
              inputmode="numeric"
              min="1"
              required
              [ngModel]="before.schoolTeams"
              (ngModelChange)="edits.schoolTeams = $event"
            />
            <small>{{ t('season-desk.schoolTeamsHint') }}</small>
          </label>
          <pc-rank-top-field [value]="before.rankTop ?? null" (chosen)="edits.rankTop = $event" />
          <pc-refusal [of]="saving" />
          <div class="row ending">
            <button type="button" class="button quiet danger" (click)="isDeleting.set(true)">
              {{ t('season-desk.delete') }}
            </button>
            <button class="button primary" [attr.aria-disabled]="saving.busy()">
              {{ t('common.save') }}
            </button>
          </div>
        </form>
      </pc-modal>
    }
  `,
  styles: `
    [type='number'] {
      width: 8rem;
    }
    .danger.quiet {
      margin-right: auto;
      padding-inline: 0;
    }
  `,
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeasonSettingsDialog implements OnInit {
  readonly view = input.required<DeskSeason>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  private readonly season = inject(OpenSeason);
  private readonly router = inject(Router);
  /** As it was when the dialog opened, so that reading the season again clears nothing that is being typed. */
  protected before: SeasonChange = {};
  /** Only these are sent, so another desk's change to the rest stands. */
  protected readonly edits: SeasonChange = {};
  protected readonly isDeleting = signal(false);
  protected readonly saving = new Attempt();
  protected readonly deleting = new Attempt();

  ngOnInit(): void {
    this.before = this.view();
  }

  protected async save(): Promise<void> {
    if (
      await this.season.change(this.saving, (seasonId) =>
        request('PATCH seasons/{seasonId}', { seasonId, body: this.edits }),
      )
    )
      this.closed.emit();
  }

  protected delete(): void {
    void this.deleting.run(async () => {
      await request('DELETE seasons/{seasonId}', { seasonId: this.view().id });
      await this.router.navigate(['/desk/seasons']);
    });
  }
}
