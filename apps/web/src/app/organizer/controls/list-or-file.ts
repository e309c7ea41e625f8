import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { FileButton } from './file-button';

/** A list that is typed or pasted, or else chosen as a spreadsheet. Its content goes beside the file's button. */
@Component({
  selector: 'pc-list-or-file',
  imports: [FileButton],
  template: `
    @if (file(); as chosen) {
      <div class="notice plain row spread">
        <strong class="name">{{ chosen.name }}</strong>
        <button type="button" class="button compact" (click)="file.set(undefined)">
          {{ t('roster.typeInstead') }}
        </button>
      </div>
    } @else {
      <div class="field">
        <label class="field">
          <span>{{ label() }}</span>
          <textarea
            #box
            data-first
            rows="7"
            wrap="off"
            spellcheck="false"
            aria-describedby="list-hint"
            [placeholder]="example()"
            [value]="text()"
            (input)="text.set(box.value)"
          ></textarea>
        </label>
        <small id="list-hint">{{ hint() }}</small>
      </div>
    }
    <div class="row">
      <pc-file-button accept=".csv,.tsv,.txt,.xlsx" (chosen)="file.set($event)">
        {{ file() ? t('roster.chooseOtherFile') : t('roster.chooseFile') }}
      </pc-file-button>
      <ng-content />
    </div>
  `,
  styles: `
    textarea {
      tab-size: 20;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListOrFile {
  readonly label = input.required<string>();
  readonly example = input.required<string>();
  readonly hint = input.required<string>();
  readonly text = model.required<string>();
  readonly file = model.required<File | undefined>();

  protected readonly t = injectTranslator();
}
