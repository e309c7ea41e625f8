import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

/** A button that asks for a file. */
@Component({
  selector: 'pc-file-button',
  template: `
    <button type="button" class="button" [attr.aria-disabled]="busy()" (click)="picker.click()">
      <ng-content />
    </button>
    <input #picker hidden type="file" [accept]="accept()" (change)="choose(picker)" />
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FileButton {
  readonly accept = input.required<string>();
  readonly busy = input(false);
  readonly chosen = output<File>();

  protected choose(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    if (file) this.chosen.emit(file);
    // Otherwise the same file, once fixed, could not be chosen again.
    picker.value = '';
  }
}
