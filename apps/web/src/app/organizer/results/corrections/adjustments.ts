import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { DeskAdjustment } from '@plunge/contracts';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { Modal } from '../../controls/modal';
import { EffectsPreview, PREVIEW_REASON, type Proposal } from './effects-preview';

/** A division's adjustments so far, and the way to make another. */
@Component({
  selector: 'pc-adjustments',
  imports: [EffectsPreview, FormsModule, Modal],
  template: `
    @for (adjustment of made(); track adjustment.id) {
      <p class="name">
        <span class="badge warn"
          >{{ adjustment.points > 0 ? '+' : '' }}{{ t('common.points', { count: adjustment.points }) }}</span
        >&ngsp; <strong>{{ event.teamName(adjustment.teamId) }}:</strong> {{ t.field(adjustment, 'reason') }}
      </p>
    }
    <div class="row no-print">
      <button type="button" class="button compact" (click)="begin()">{{ t('results.adjust') }}</button>
    </div>
    @if (open()) {
      <pc-modal [heading]="t('results.adjust')" (closed)="open.set(false)">
        <form class="stack" ngNativeValidate (ngSubmit)="save(preview)">
          <label class="field">
            <span>{{ t('results.team') }}</span>
            <select name="team" required data-first [(ngModel)]="teamId">
              @for (team of teams(); track team.id) {
                <option [value]="team.id">{{ team.name }}</option>
              }
            </select>
          </label>
          <label class="field">
            <span>{{ t('results.points') }}</span>
            <input name="points" type="number" required min="-1000" max="1000" [(ngModel)]="points" />
            <small>{{ t('results.minusHint') }}</small>
          </label>
          <label class="field">
            <span>{{ t('results.reason') }}</span>
            <input name="reason" required maxlength="280" autocomplete="off" [(ngModel)]="reason" />
            <small>{{ t('results.reasonHint') }}</small>
          </label>
          <pc-effects-preview #preview [proposal]="proposal()" />
          <div class="row ending">
            <button class="button primary" [attr.aria-disabled]="preview.busy()">
              {{ t('results.saveAdjustment') }}
            </button>
          </div>
        </form>
      </pc-modal>
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Adjustments {
  protected readonly t = injectTranslator();
  readonly divisionId = input.required<string | undefined>();
  readonly adjustments = input.required<DeskAdjustment[]>();

  protected readonly event = inject(OpenEvent);
  protected readonly open = signal(false);
  protected readonly teamId = signal('');
  protected readonly points = signal<number | null>(null);
  protected readonly reason = signal('');

  protected readonly teams = computed(() =>
    this.event
      .teams()
      .filter(({ divisionId }) => divisionId === this.divisionId())
      .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true })),
  );
  protected readonly made = computed(() =>
    this.adjustments().filter(({ teamId }) => this.event.team(teamId)?.divisionId === this.divisionId()),
  );
  protected readonly proposal = computed(() =>
    this.teamId() && this.points() ? this.adjustment(PREVIEW_REASON) : undefined,
  );

  protected begin(): void {
    this.teamId.set('');
    this.points.set(null);
    this.reason.set('');
    this.open.set(true);
  }

  protected async save(preview: EffectsPreview): Promise<void> {
    if (await preview.save(this.adjustment(this.reason()))) this.open.set(false);
  }

  private adjustment(reason: string): Proposal {
    const body = { teamId: this.teamId(), points: this.points() ?? 0, reason };
    return { route: 'POST ~/adjustments', body };
  }
}
