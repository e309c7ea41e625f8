import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import type { DeskStage, DeskTeam } from '@plunge/contracts';
import { isBracket, stageName, type Intake, type StageKind, type StagePlan } from '@plunge/tournament';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';
import { ChoiceGroup, type Choice } from '../../controls/choice-group';
import { NumberField } from '../../controls/number-field';
import { OrderedList } from '../../controls/ordered-list';

type Apart = 'always' | 'first' | 'never';

const KINDS: StageKind[] = ['swiss', 'round-robin', 'single-elimination', 'double-elimination'];
const APART: Apart[] = ['always', 'first', 'never'];

/** One stage's settings. Once it has begun, only those that can still change are offered. */
@Component({
  selector: 'pc-stage-editor',
  imports: [ChoiceGroup, NumberField, OrderedList],
  templateUrl: './stage-editor.html',
  styles: `
    :host {
      --gap: 0.75rem;

      padding: 0.85rem;
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--paper);
    }
    h3 {
      margin: 0;
      font: 700 1.1rem var(--display);
    }
  `,
  host: {
    class: 'stack',
    role: 'group',
    '[attr.aria-label]': "t('settings.stage.number', { number: number() })",
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StageEditor {
  readonly number = input.required<number>();
  readonly plan = input.required<StagePlan>();
  readonly source = input.required<StagePlan | undefined>();
  /** Another stage takes its teams from this one, so it cannot be a bracket. */
  readonly feeds = input.required<boolean>();
  /** As the server has it, which for a moment after it is added is not at all. */
  readonly stage = input.required<DeskStage | undefined>();
  readonly teams = input.required<readonly DeskTeam[]>();
  readonly removable = input.required<boolean>();
  readonly changed = output<Partial<StagePlan>>();
  readonly removed = output();

  protected readonly apartChoices = computed((): Choice<Apart>[] =>
    APART.map((value) => ({
      value,
      label: this.t(`settings.apart.${value}`),
      effect: this.t(`settings.apartEffect.${value}`),
    })),
  );
  protected readonly seedingOpen = signal(false);
  protected readonly t = injectTranslator();
  protected readonly name = computed(() => this.t(stageName(this.plan())));
  protected readonly isBracket = computed(() => isBracket(this.plan()));
  protected readonly begun = computed(() => this.stage()?.rounds.some(({ published }) => published) ?? false);
  protected readonly kinds = computed(() => KINDS.filter((kind) => !this.feeds() || !isBracket({ kind })));
  protected readonly effect = computed(() => msg(`settings.kindEffect.${this.plan().kind}`));
  protected readonly rounds = computed(() => this.plan().plannedRounds ?? this.stage()?.plannedRounds ?? 1);
  protected readonly seeded = computed(() => Boolean(this.plan().seeding?.length));
  protected readonly seedable = computed(() => this.teams().map(({ id, name }) => ({ id, label: name })));

  protected readonly size = computed(() => {
    const { teamCount = 0, firstRound = 1, plannedRounds = 0 } = this.stage() ?? {};
    const last = firstRound + plannedRounds - 1;
    return msg('settings.stage.size', { teams: teamCount, rounds: plannedRounds, first: firstRound, last });
  });

  protected readonly intakes = computed(() => {
    const pooled = this.source()?.kind === 'round-robin' && (this.source()?.pools ?? 1) > 1;
    const intakes = [
      { kind: 'top', count: 4 },
      { kind: 'top-of-pools', count: 2 },
      { kind: 'all' },
    ] satisfies Intake[];
    return intakes
      .map((takes) => ({ takes, label: msg(`settings.intake.${takes.kind}`) }))
      .filter(({ takes }) => pooled || takes.kind !== 'top-of-pools');
  });
  protected readonly counting = computed(() => {
    const { takes } = this.plan();
    return takes && 'count' in takes ? takes : undefined;
  });

  protected readonly apart = computed((): { choice: Apart; rounds?: number } => {
    const { keepSchoolsApart = 'always' } = this.plan();
    return typeof keepSchoolsApart === 'number'
      ? { choice: 'first', rounds: keepSchoolsApart }
      : { choice: keepSchoolsApart };
  });

  protected keepApart(choice: Apart): void {
    this.changed.emit({ keepSchoolsApart: choice === 'first' ? Math.ceil(this.rounds() / 2) : choice });
  }

  protected chooseKind(index: number): void {
    const kind = this.kinds()[index];
    if (kind) this.changed.emit({ kind });
  }

  protected chooseIntake(index: number): void {
    this.changed.emit({ takes: this.intakes()[index]?.takes });
  }
}
