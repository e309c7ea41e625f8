import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import type { DeskAward, NewAward } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { ChoiceGroup, type Choice } from '../controls/choice-group';

/** Adds an award, or renames or removes the one that it is given. */
@Component({
  selector: 'pc-award-dialog',
  imports: [ChoiceGroup, Modal, Refusal],
  template: `
    <pc-modal [heading]="t(award() ? 'awards.editAward' : 'awards.add')" (closed)="closed.emit()">
      <form class="stack" (submit)="$event.preventDefault(); save(title.value)">
        <label class="field">
          <span>{{ t('awards.title') }}</span>
          <input
            #title
            data-first
            required
            [placeholder]="t('awards.titleExample')"
            [defaultValue]="shownTitle()"
          />
        </label>
        @if (!award()) {
          @if (event.divisions().length > 1) {
            <label class="field">
              <span>{{ t('awards.openTo') }}</span>
              <select #division (change)="divisionId.set(division.value || null)">
                <option value="">{{ t('print.allDivisions') }}</option>
                @for (each of event.divisions(); track each.id) {
                  <option [value]="each.id">{{ t.field(each, 'name') }}</option>
                }
              </select>
            </label>
          }
          <pc-choice-group
            [legend]="t('awards.shortlist')"
            [choices]="kinds()"
            [value]="kind()"
            (chosen)="kind.set($event)"
          />
        }
        <pc-refusal [of]="attempt" />
        <div class="row ending">
          @if (award(); as old) {
            <button type="button" class="button danger" (click)="remove(old)">
              {{ t('awards.remove') }}
            </button>
          }
          <button type="submit" class="button primary" [attr.aria-disabled]="attempt.busy()">
            {{ t('awards.save') }}
          </button>
        </div>
      </form>
    </pc-modal>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AwardDialog {
  readonly award = input<DeskAward>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly kinds = computed((): Choice<NewAward['kind']>[] => [
    { value: 'special', label: this.t('awards.noShortlist'), effect: this.t('awards.noShortlistEffect') },
    { value: 'teamwork', label: this.t('awards.fromTeamwork') },
    { value: 'sportsmanship', label: this.t('awards.fromSportsmanship') },
  ]);
  protected readonly shownTitle = computed(() => {
    const award = this.award();
    return award ? this.t.field(award, 'title') : '';
  });
  protected readonly kind = signal<NewAward['kind']>('special');
  protected readonly divisionId = signal<string | null>(null);

  protected save(title: string): Promise<void> {
    const old = this.award();
    // Saving a default title as it reads here would fix it in this one language.
    if (old && title.trim() === this.shownTitle()) return Promise.resolve(this.closed.emit());
    return old
      ? this.send(() => this.event.ask('PATCH ~/awards/{awardId}', { awardId: old.id, body: { title } }))
      : this.send(() =>
          this.event.ask('POST ~/awards', {
            body: { title, kind: this.kind(), divisionId: this.divisionId() },
          }),
        );
  }

  protected remove({ id }: DeskAward): Promise<void> {
    return this.send(() => this.event.ask('DELETE ~/awards/{awardId}', { awardId: id }));
  }

  private async send(work: () => Promise<unknown>): Promise<void> {
    if (await this.attempt.run(work)) this.closed.emit();
  }
}
