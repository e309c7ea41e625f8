import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskDivision, StageList } from '@plunge/contracts';
import { sourceIndex, type StagePlan } from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { Autosave } from '../../controls/autosave';
import { SaveNote } from '../../controls/save-note';
import { StageEditor } from './stage-editor';
import { additions, mended, presetsFor, sameFormat } from './stage-list';

/** A division's stages, in order of play. */
@Component({
  selector: 'pc-stages-editor',
  imports: [SaveNote, StageEditor],
  template: `
    <div class="row spread">
      <h2>{{ t('settings.stages') }}</h2>
      <pc-save-note [of]="saved" />
    </div>
    <p class="soft">{{ t('settings.stages.swissExplained') }}</p>
    @if (presets().length) {
      <div class="row tight" role="group" [attr.aria-label]="t('settings.stages.presets')">
        @for (preset of presets(); track $index) {
          <button
            type="button"
            class="button compact"
            [attr.aria-pressed]="preset.chosen"
            (click)="save(preset.stages)"
          >
            {{ t(preset.name) }}
          </button>
        }
      </div>
    }
    <div class="halves">
      @for (row of rows(); track $index) {
        <pc-stage-editor
          [number]="$index + 1"
          [plan]="row.plan"
          [source]="row.source"
          [feeds]="row.feeds"
          [stage]="division().stages[$index]"
          [teams]="teams()"
          [removable]="$count > 1"
          (changed)="change($index, $event)"
          (removed)="remove($index)"
        />
      }
    </div>
    <div class="row tight" [hidden]="!more().next && !more().rest">
      @if (more().next; as plan) {
        <button type="button" class="button" (click)="add(plan)">{{ t('settings.stages.add') }}</button>
      }
      @if (more().rest; as plan) {
        <button type="button" class="button" (click)="add(plan)">
          {{ t('settings.stages.addForRest') }}
        </button>
      }
    </div>
  `,
  styles: `
    .halves {
      grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StagesEditor {
  readonly division = input.required<DeskDivision>();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly saved = new Autosave<StageList>(
    () => ({ stages: this.division().stages.map(({ plan }) => plan) }),
    (_change, body) =>
      this.event.ask('PUT ~/divisions/{divisionId}/stages', { divisionId: this.division().id, body }),
  );
  private readonly plans = computed(() => this.saved.values().stages);

  protected readonly teams = computed(() =>
    this.event
      .teams()
      .filter(({ divisionId, status }) => divisionId === this.division().id && status !== 'withdrawn'),
  );
  protected readonly more = computed(() => additions(this.plans()));
  protected readonly rows = computed(() =>
    this.plans().map((plan, index, plans) => ({
      plan,
      source: plans[sourceIndex(plans, index)],
      feeds: plans.some((_, later) => sourceIndex(plans, later) === index),
    })),
  );

  /** Swiss rounds that are already set, or under way, are kept by the formats that begin with them. */
  protected readonly presets = computed(() => {
    const [first] = this.plans();
    const begun = this.division().stages.filter(({ rounds }) => rounds.some(({ published }) => published));
    const keeps = (stages: StagePlan[]): boolean => first?.kind === 'swiss' && stages[0]?.kind === 'swiss';
    return presetsFor(this.teams().length)
      .filter(({ stages }) => begun.length === 0 || (begun.length === 1 && keeps(stages)))
      .map(({ name, stages }) => ({
        name,
        stages: first && keeps(stages) ? stages.with(0, first) : stages,
        chosen: sameFormat(stages, this.plans()),
      }));
  });

  protected save(stages: StagePlan[]): void {
    // The server keeps a seeding that is left out, and a stage may have moved to the place of one that had its own.
    this.saved.change({ stages: mended(stages).map((plan) => ({ seeding: [], ...plan })) });
  }

  protected change(index: number, change: Partial<StagePlan>): void {
    this.save(this.plans().map((plan, at) => (at === index ? { ...plan, ...change } : plan)));
  }

  protected add(plan: StagePlan): void {
    this.save([...this.plans(), plan]);
  }

  protected remove(index: number): void {
    this.save(this.plans().toSpliced(index, 1));
  }
}
