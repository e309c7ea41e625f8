import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import type { DeskStage, DeskTeam } from '@plunge/contracts';
import { isBracket, stageName, type Intake, type StageKind, type StagePlan } from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';
import { counted } from '../../../ui/wording';
import { ChoiceGroup, type Choice } from '../../controls/choice-group';
import { NumberField } from '../../controls/number-field';
import { OrderedList } from '../../controls/ordered-list';

type Apart = 'always' | 'first' | 'never';

const KINDS: { kind: StageKind; label: string; effect: string }[] = [
  {
    kind: 'swiss',
    label: 'Swiss',
    effect: 'Everyone plays every round, against a team with about as many points.',
  },
  { kind: 'round-robin', label: 'Round robin', effect: 'Each team meets every other team of its pool once.' },
  { kind: 'single-elimination', label: 'Single elimination', effect: 'A bracket. One loss puts a team out.' },
  {
    kind: 'double-elimination',
    label: 'Double elimination',
    effect: 'A bracket. It takes two losses to put a team out.',
  },
];

const APART: Choice<Apart>[] = [
  { value: 'always', label: 'In every round', effect: 'Schoolmates meet only where there is no other way.' },
  { value: 'first', label: 'In the first rounds', effect: 'Later on, two leaders from one school can meet.' },
  { value: 'never', label: 'Never', effect: 'Pairing takes no notice of schools.' },
];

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
    h4 {
      margin: 0;
      font: 700 1.1rem var(--display);
    }
  `,
  host: { class: 'stack', role: 'group', '[attr.aria-label]': '"Stage " + number()' },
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

  protected readonly apartChoices = APART;
  protected readonly seedingOpen = signal(false);
  protected readonly t = injectTranslator();
  protected readonly name = computed(() => this.t(stageName(this.plan())));
  protected readonly isBracket = computed(() => isBracket(this.plan()));
  protected readonly begun = computed(() => this.stage()?.rounds.some(({ published }) => published) ?? false);
  protected readonly kinds = computed(() => KINDS.filter((choice) => !this.feeds() || !isBracket(choice)));
  protected readonly effect = computed(() => KINDS.find(({ kind }) => kind === this.plan().kind)?.effect);
  protected readonly rounds = computed(() => this.plan().plannedRounds ?? this.stage()?.plannedRounds ?? 1);
  protected readonly seedable = computed(() => this.teams().map(({ id, name }) => ({ id, label: name })));

  protected readonly size = computed(() => {
    const { teamCount = 0, firstRound = 1, plannedRounds = 0 } = this.stage() ?? {};
    const last = firstRound + plannedRounds - 1;
    const rounds = last > firstRound ? `rounds ${firstRound} to ${last}` : `round ${firstRound}`;
    return `${counted(teamCount, 'team')}, ${plannedRounds > 0 ? rounds : 'too few to play'}`;
  });

  protected readonly intakes = computed(() => {
    const pooled = this.source()?.kind === 'round-robin' && (this.source()?.pools ?? 1) > 1;
    const intakes: { takes: Intake; label: string }[] = [
      { takes: { kind: 'top', count: 4 }, label: 'The top teams' },
      { takes: { kind: 'top-of-pools', count: 2 }, label: 'The top of each pool' },
      { takes: { kind: 'all' }, label: 'Every team' },
    ];
    return intakes.filter(({ takes }) => pooled || takes.kind !== 'top-of-pools');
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
    const choice = this.kinds()[index];
    if (choice) this.changed.emit({ kind: choice.kind });
  }

  protected chooseIntake(index: number): void {
    this.changed.emit({ takes: this.intakes()[index]?.takes });
  }
}
