import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { MAX_COMPLIMENT } from '@plunge/scoresheet';
import { injectTranslator } from '../../../ui/language';
import { shownCompliment, storedCompliment } from '../../../ui/ready-compliments';
import { OpenEvent } from '../../state/open-event';
import { Autosave } from '../../controls/autosave';
import { SaveNote } from '../../controls/save-note';

/** What monitors wrote of one team, of which the organizer approves one, or writes their own. */
@Component({
  selector: 'pc-compliment-card',
  imports: [SaveNote],
  template: `
    <div class="row">
      <h2 class="grow name">{{ event.teamName(teamId()) }}</h2>
      <pc-save-note [of]="choice" />
    </div>
    @for (words of options(); track words) {
      @let chosen = words === choice.values().compliment;
      <div class="row">
        <q class="grow name" [textContent]="shownCompliment(words, t)"></q>
        <button
          type="button"
          class="button compact"
          [attr.aria-pressed]="chosen"
          (click)="approve(chosen ? null : words); typed.set(undefined)"
        >
          {{ t(chosen ? 'awards.compliments.approved' : 'awards.compliments.approve')
          }}<span class="screen-reader">: {{ shownCompliment(words, t) }}</span>
        </button>
      </div>
    } @empty {
      <p class="soft">{{ t('awards.compliments.none') }}</p>
    }
    <details #fold>
      <summary>{{ t(approved() ? 'awards.compliments.change' : 'awards.compliments.write') }}</summary>
      <form
        class="row"
        (submit)="$event.preventDefault(); approve(storedCompliment(text.value, t)); fold.open = false"
      >
        <textarea
          #text
          class="grow"
          rows="2"
          dir="auto"
          required
          [attr.aria-label]="t('awards.complimentFor', { team: event.teamName(teamId()) })"
          [maxLength]="maxLength"
          [value]="typed() ?? shownCompliment(approved() ?? '', t)"
          (input)="typed.set(text.value)"
        ></textarea>
        <button type="submit" class="button">{{ t('awards.compliments.use') }}</button>
      </form>
    </details>
  `,
  styles: `
    q {
      display: block;
      white-space: pre-wrap;
      unicode-bidi: plaintext;
    }
  `,
  host: { class: 'card stack tight', role: 'group', '[attr.aria-label]': 'event.teamName(teamId())' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ComplimentCard {
  readonly teamId = input.required<string>();
  readonly approved = input.required<string | null>();
  readonly offered = input.required<string[]>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly shownCompliment = shownCompliment;
  protected readonly storedCompliment = storedCompliment;
  protected readonly maxLength = MAX_COMPLIMENT;
  /** The organizer's own words, which another desk's approval does not replace. */
  protected readonly typed = signal<string | undefined>(undefined);
  protected readonly choice = new Autosave<{ compliment: string | null }>(
    () => ({ compliment: this.approved() }),
    ({ compliment = null }) =>
      this.event.ask('PUT ~/compliments', { body: { approvals: [{ teamId: this.teamId(), compliment }] } }),
  );
  protected readonly options = computed(() => {
    const approved = this.approved();
    return approved && !this.offered().includes(approved) ? [...this.offered(), approved] : this.offered();
  });

  protected approve(compliment: string | null): void {
    this.choice.change({ compliment });
  }
}
