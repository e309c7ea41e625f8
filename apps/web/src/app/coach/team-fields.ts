import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { CoachView } from '@plunge/contracts';
import { injectTranslator } from '../ui/language';
import { SchoolLink } from './school-link';
import type { Fault } from './sending';
import { hasStudentsName, playersIn, type TeamDraft } from './team-draft';

let count = 0;

/** A team's fields, each with its fault. A fault of no field comes last. */
@Component({
  selector: 'pc-team-fields',
  templateUrl: './team-fields.html',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamFields {
  readonly view = input.required<CoachView>();
  readonly draft = input.required<TeamDraft>();
  readonly fault = input<Fault>();
  /** Students who are on no team of the school yet. */
  readonly classmates = input<readonly string[]>([]);
  /** Only the field that changed, since `draft` is a frame behind a fast typist. */
  readonly typed = output<Partial<TeamDraft>>();

  protected readonly t = injectTranslator();
  private readonly link = inject(SchoolLink);
  protected readonly id = `team-${count++}`;

  protected readonly playerCount = computed(() => playersIn(this.draft().players).length);
  protected readonly hasStudentsName = computed(() =>
    hasStudentsName(this.draft(), [...this.link.players(), ...this.classmates()], this.view().school.name),
  );
  protected readonly at = computed(() => {
    const fault = this.fault();
    const shown = [
      'name',
      'players',
      'accessNeed',
      ...(this.view().divisions.length > 1 ? ['division'] : []),
    ];
    return fault && (shown.find((field) => field === fault.field) ?? 'form');
  });
  protected readonly said = computed(() => {
    const fault = this.fault();
    return fault && this.t(fault.said);
  });

  protected describedBy(field: string): string {
    return `${this.at() === field ? `${this.id}-fault ` : ''}${this.id}-${field}-hint`;
  }
}

/** Where the focus goes after a refusal. */
export const AT_FAULT = '[aria-invalid=true]:not(fieldset), [aria-invalid=true] input, .notice.bad';
