import { ChangeDetectionStrategy, Component } from '@angular/core';

@Component({
  selector: 'pc-brand',
  template: `<img src="icon.svg" alt="" width="32" height="32" /><span class="display">Plunge Console</span>`,
  styles: `
    :host {
      display: inline-flex;
      align-items: center;
      gap: 0.5rem;
      font-size: 1.1rem;
      vertical-align: middle;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Brand {}
