import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import type { Reading } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';

const ENCODINGS = [
  { name: 'UTF-8' },
  { name: 'windows-1252', label: msg('roster.encodingWindows') },
  { name: 'macintosh', label: msg('roster.encodingMac') },
  { name: 'cp437', label: msg('roster.encodingDos') },
  { name: 'windows-1250', label: msg('roster.encodingCentral') },
  { name: 'UTF-16LE' },
  { name: 'UTF-16BE' },
];

/** Says which encoding a text file was read in, and lets the organizer choose another. A workbook has none. */
@Component({
  selector: 'pc-encoding-choice',
  template: `
    <label class="field small">
      <span>{{ t('roster.encoding') }}</span>
      <select #menu [attr.aria-describedby]="hintId" (change)="chosen.set(menu.value || undefined)">
        <option value="" [selected]="!chosen()">{{ detected() }}</option>
        @for (encoding of encodings; track encoding.name) {
          <option [value]="encoding.name" [selected]="encoding.name === chosen()">
            {{ encoding.label ? t(encoding.label) : encoding.name }}
          </option>
        }
      </select>
    </label>
    <small class="soft" [id]="hintId">{{ t('roster.encodingHint') }}</small>
  `,
  styles: `
    select {
      max-width: 20rem;
      min-height: 2.25rem;
      padding-block: 0.2rem;
    }
  `,
  host: { class: 'field', '[style.display]': 'isWorkbook() ? "none" : null' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EncodingChoice {
  private static made = 0;

  /** Undefined if the file was refused before its header was found, which another encoding may fix. */
  readonly reading = input.required<Reading | undefined>();
  /** Undefined leaves it to the server. */
  readonly chosen = model<string | undefined>();

  protected readonly t = injectTranslator();
  protected readonly encodings = ENCODINGS;
  protected readonly hintId = `encoding-hint-${EncodingChoice.made++}`;
  protected readonly isWorkbook = computed(() => !!this.reading() && !this.reading()?.encoding);
  protected readonly detected = computed(() => {
    const taken = this.chosen() ? undefined : this.reading()?.encoding;
    return taken ? this.t('roster.encodingDetected', { encoding: taken }) : this.t('roster.encodingDetect');
  });
}
