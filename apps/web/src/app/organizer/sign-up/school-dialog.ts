import { ChangeDetectionStrategy, Component, inject, input, linkedSignal, output } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { Contact, DeskSchool, SchoolChange } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { LanguageSelect } from '../controls/language-select';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { OpenEvent } from '../state/open-event';

const MAX_CONTACTS = 10;
const blank = (): Contact => ({ name: '', email: '', phone: '' });

@Component({
  selector: 'pc-school-dialog',
  imports: [FormsModule, LanguageSelect, Modal, Refusal],
  templateUrl: './school-dialog.html',
  styles: `
    :host {
      --dialog-width: 46rem;
    }
    fieldset .fields {
      grid-template-columns: repeat(auto-fit, minmax(min(11rem, 100%), 1fr));
      gap: 0.5rem;
    }
    fieldset .field > span {
      font-weight: 400;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SchoolDialog {
  /** The school as it was when the dialog opened. */
  readonly school = input.required<DeskSchool>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly maxContacts = MAX_CONTACTS;

  protected readonly name = linkedSignal(() => this.school().name);
  protected readonly language = linkedSignal(() => this.school().language);
  protected readonly cap = linkedSignal(() => this.school().cap);
  /** Copies, which the fields change in place. */
  protected readonly contacts = linkedSignal(() => {
    const { contacts } = this.school();
    return contacts.length > 0 ? contacts.map((contact) => ({ ...contact })) : [blank()];
  });

  protected addContact(): void {
    this.contacts.update((contacts) => [...contacts, blank()]);
  }

  protected async save(): Promise<void> {
    const before = this.school();
    const contacts = this.contacts().filter(({ name, email, phone }) => (name + email + phone).trim());
    // Only what was changed is sent, so that it does not undo what another organizer did meanwhile.
    const body: SchoolChange = {
      ...(this.name() !== before.name && { name: this.name() }),
      ...(this.language() !== before.language && { language: this.language() }),
      ...(this.cap() !== before.cap && { cap: this.cap() }),
      ...(JSON.stringify(contacts) !== JSON.stringify(before.contacts) && { contacts }),
    };
    const isSame = Object.keys(body).length === 0;
    const send = (): Promise<void> =>
      this.event.ask('PATCH ~/schools/{schoolId}', { schoolId: before.id, body });
    if (isSame || (await this.attempt.run(send))) this.closed.emit();
  }

  protected async remove(): Promise<void> {
    const schoolId = this.school().id;
    if (await this.attempt.run(() => this.event.ask('DELETE ~/schools/{schoolId}', { schoolId })))
      this.closed.emit();
  }
}
