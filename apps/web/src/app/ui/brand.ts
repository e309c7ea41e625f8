import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { sitePage } from './site';

@Component({
  selector: 'pc-brand',
  template: `<a [attr.href]="home()"
    ><img src="icon.svg" alt="" width="32" height="32" /><span class="display">Plunge Console</span></a
  >`,
  styles: `
    :host {
      display: inline-flex;
      align-items: center;
      gap: 0.5rem;
      font-size: 1.1rem;
      vertical-align: middle;
    }
    a {
      display: inherit;
      align-items: inherit;
      gap: inherit;
      color: inherit;
      text-decoration: none;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Brand {
  /** Where it links to, if anywhere. Once installed, the site has no Back button, so there it leads home. */
  readonly home = input(sitePage() && './');
}
