import { Directive, effect, ElementRef, inject, signal } from '@angular/core';
import type { Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { faultWords } from './fault-words';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const NOTE_ID = 'field-fault';

/** For every form inside it, says under the first field at fault what to do, in place of the browser's bubble. */
@Directive({ host: { '(input)': 'clear()', '(submit)': 'clear()' } })
export class FieldFaults {
  private readonly t = injectTranslator();
  private readonly shown = signal<{ note: HTMLElement; words: Message } | undefined>(undefined);
  private takeBack?: () => void;

  constructor() {
    effect(() => {
      const shown = this.shown();
      const text = shown && this.t(shown.words);
      // Writing the same text again would have a screen reader repeat it.
      if (text && shown.note.textContent !== text) shown.note.textContent = text;
    });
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
    this.shown.set(undefined);
  }

  private show(field: Field): void {
    this.clear();
    const words = faultWords(field);
    const note = Object.assign(document.createElement('p'), {
      id: NOTE_ID,
      className: 'field-fault',
      role: 'alert',
      textContent: this.t(words),
    });
    this.shown.set({ note, words });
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
