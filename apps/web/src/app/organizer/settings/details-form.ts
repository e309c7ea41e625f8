import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import type { DETAIL_LIMITS, EventChange } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { Autosave } from '../controls/autosave';
import { SaveNote } from '../controls/save-note';
import { OpenEvent } from '../state/open-event';
import { LogoField } from './logo-field';

/** A page takes only types from the contracts, and the type keeps these the same as theirs. */
const LIMITS: typeof DETAIL_LIMITS = { place: 200, contact: 200, description: 1000, signer: 80 };

/** Its text fields show what is stored, so that one whose save has failed keeps what was typed. Leaving it tries again. */
@Component({
  selector: 'pc-details-form',
  imports: [LogoField, SaveNote],
  templateUrl: './details-form.html',
  styles: `
    :host {
      display: contents;
    }
    /* Its room is kept, or leaving a field would move what is being clicked. */
    .note {
      min-height: 1.6rem;
      margin-bottom: -0.75rem;
    }
    .fields {
      align-items: start;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DetailsForm {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly limits = LIMITS;
  protected readonly stored = this.event.details;
  protected readonly saved = new Autosave<EventChange>(
    () => {
      const { date, place, contact, description, signer } = this.stored() ?? {};
      return { date, place, contact, description, signer };
    },
    (change) => this.event.ask('PATCH ~', { body: change }),
  );

  protected save(name: keyof typeof LIMITS | 'date', { value }: { value: string }): void {
    const typed = value.trim() || null;
    if (typed !== this.saved.values()[name]) this.saved.change({ [name]: typed }, name);
  }

  /** A date field changes with each digit, on its way through the years 2, 20 and 202. */
  protected saveWholeDate(field: HTMLInputElement): void {
    if (field.value && field.validity.valid) this.save('date', field);
  }

  /** Half a date has no value, and must not clear the one that there is. */
  protected leaveDate(field: HTMLInputElement): void {
    if (field.validity.badInput) field.value = this.saved.values().date ?? '';
    else this.save('date', field);
  }
}
