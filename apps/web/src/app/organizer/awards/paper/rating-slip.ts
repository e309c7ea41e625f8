import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import type { PaperRatings, RoundRatingsView } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { SIDES, type Side } from '@plunge/rules';
import { CONDUCTS, MAX_COMPLIMENT, NOMINATED_FOR, type Conduct } from '@plunge/scoresheet';
import { injectTranslator } from '../../../ui/language';
import { shownCompliment, storedCompliment } from '../../../ui/ready-compliments';
import { OpenEvent } from '../../state/open-event';
import { Autosave } from '../../controls/autosave';
import { LiveValue } from '../../state/live-value';
import { SaveNote } from '../../controls/save-note';

type Typed = NonNullable<PaperRatings[Side]>;

/** One match's ratings, as its monitor wrote them down. Each is saved as it is typed. */
@Component({
  selector: 'pc-rating-slip',
  imports: [LiveValue, SaveNote],
  templateUrl: './rating-slip.html',
  styles: `
    .team {
      flex: 0 1 16rem;
      min-width: 0;
    }
    input.mark {
      width: 2.75rem;
      padding-inline: 0;
      font-weight: 700;
      text-align: center;
    }
    .mark::placeholder {
      font-weight: 400;
    }
    .conduct {
      margin-right: 1rem;
    }
    /* Here each team takes several lines. */
    @media (max-width: 44rem) {
      .team {
        flex-basis: 100%;
        padding-top: 0.5rem;
        border-top: 1px solid var(--line);
      }
      .conduct {
        gap: 0 0.5rem;
        margin-right: 0;
        font-size: 0.875rem;
      }
      input.mark {
        width: 2.25rem;
      }
    }
  `,
  host: {
    class: 'card stack tight',
    role: 'group',
    '[attr.aria-label]': 'title()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RatingSlip {
  readonly match = input.required<RoundRatingsView['matches'][number]>();
  readonly movedOn = output<HTMLInputElement>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly title = computed(() =>
    this.t('common.table', { number: this.event.tableNumber(this.match().tableId) ?? '' }),
  );
  protected readonly shownCompliment = shownCompliment;
  protected readonly storedCompliment = storedCompliment;
  protected readonly sides = SIDES;
  protected readonly conducts = CONDUCTS.map((key) => ({
    key,
    name: msg(`conduct.${key}`),
    nominated: NOMINATED_FOR[key],
  }));
  protected readonly maxLength = MAX_COMPLIMENT;
  protected readonly mistyped = signal(false);
  protected readonly paper = { a: this.typedFor('a'), b: this.typedFor('b') };

  protected mark(side: Side, conduct: Conduct, box: HTMLInputElement, typing: Event): void {
    // The key that was pressed replaces the mark, wherever in the box the cursor was.
    const typed = ((typing instanceof InputEvent ? typing.data : null) ?? box.value).trim();
    this.mistyped.set(!/^[1-5]?$/.test(typed));
    box.value = this.mistyped() ? String(this.paper[side].values()[conduct] ?? '') : typed;
    if (this.mistyped()) return;
    this.save(side, conduct, typed ? Number(typed) : null);
    if (typed) this.movedOn.emit(box);
  }

  protected save(side: Side, field: keyof Typed, value: Typed[keyof Typed]): void {
    this.paper[side].change({ [field]: value });
  }

  /** Only the field that changed is sent. A quick typist is ahead of the snapshots, and would send old marks back. */
  private typedFor(side: Side): Autosave<Typed> {
    return new Autosave<Typed>(
      () => this.match().paper[side],
      (change) =>
        this.event.ask('PATCH ~/matches/{matchId}/ratings', {
          matchId: this.match().id,
          body: { [side]: change },
        }),
    );
  }
}
