import { Directive, ElementRef, inject } from '@angular/core';
import { faultWords } from './fault-words';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const NOTE_ID = 'field-fault';

/** For every form inside it, says under the first field at fault what to do, in place of the browser's bubble. */
@Directive({ host: { '(input)': 'clear()', '(submit)': 'clear()' } })
export class FieldFaults {
  private takeBack?: () => void;

  constructor() {
    // The event does not bubble.
    inject<ElementRef<HTMLElement>>(ElementRef).nativeElement.addEventListener(
      'invalid',
      (event) => {
        event.preventDefault();
        const field = event.target as Field;
        const first = field.form?.querySelector(':is(input, select, textarea):invalid') ?? field;
        if (field === first) this.show(field);
      },
      { capture: true },
    );
  }

  protected clear(): void {
    this.takeBack?.();
    this.takeBack = undefined;
  }

  private show(field: Field): void {
    this.clear();
    const note = Object.assign(document.createElement('p'), {
      id: NOTE_ID,
      className: 'field-fault',
      role: 'alert',
      textContent: faultWords(field),
    });
    if (field.type === 'radio') field.closest('fieldset')?.append(note);
    else if (field.parentElement?.matches('.field:not(.row > *)')) field.after(note);
    else (field.closest('form .row, form.row') ?? field.closest('label') ?? field).after(note);

    const hint = field.getAttribute('aria-describedby');
    field.setAttribute('aria-describedby', hint ? `${NOTE_ID} ${hint}` : NOTE_ID);
    field.setAttribute('aria-invalid', 'true');
    field.focus();
    note.scrollIntoView({ block: 'nearest' });

    this.takeBack = () => {
      note.remove();
      field.removeAttribute('aria-invalid');
      if (hint) field.setAttribute('aria-describedby', hint);
      else field.removeAttribute('aria-describedby');
    };
  }
}
