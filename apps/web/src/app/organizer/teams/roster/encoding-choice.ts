import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import type { Reading } from '@plunge/contracts';

const ENCODINGS = [
  { name: 'UTF-8', label: 'UTF-8' },
  { name: 'windows-1252', label: 'Windows-1252 (Excel on Windows)' },
  { name: 'macintosh', label: 'Mac Roman (Excel on a Mac)' },
  { name: 'cp437', label: 'MS-DOS (code page 437)' },
  { name: 'windows-1250', label: 'Windows-1250 (Central European)' },
  { name: 'UTF-16LE', label: 'UTF-16LE' },
  { name: 'UTF-16BE', label: 'UTF-16BE' },
];

/** Says which encoding a text file was read in, and lets the organizer choose another. A workbook has none. */
@Component({
  selector: 'pc-encoding-choice',
  template: `
    <label class="field small">
      <span>Encoding</span>
      <select #menu [attr.aria-describedby]="hintId" (change)="chosen.set(menu.value || undefined)">
        <option value="" [selected]="!chosen()">{{ detected() }}</option>
        @for (encoding of encodings; track encoding.name) {
          <option [value]="encoding.name" [selected]="encoding.name === chosen()">
            {{ encoding.label }}
          </option>
        }
      </select>
    </label>
    <small class="soft" [id]="hintId">If accents or apostrophes look wrong, choose another.</small>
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

  protected readonly encodings = ENCODINGS;
  protected readonly hintId = `encoding-hint-${EncodingChoice.made++}`;
  protected readonly isWorkbook = computed(() => !!this.reading() && !this.reading()?.encoding);
  protected readonly detected = computed(() => {
    const taken = this.chosen() ? undefined : this.reading()?.encoding;
    return taken ? `Detected: ${taken}` : 'Detect it';
  });
}
