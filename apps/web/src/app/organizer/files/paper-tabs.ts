import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink, RouterLinkActive } from '@angular/router';
import { OpenEvent } from '../event/open-event';

/** The two screens that share "Print" in the desk's navigation. */
@Component({
  selector: 'pc-paper-tabs',
  imports: [RouterLink, RouterLinkActive],
  template: `
    <nav class="tabs" aria-label="Paper and files">
      <a [routerLink]="event.link('print/paper')" routerLinkActive ariaCurrentWhenActive="page">Printouts</a>
      <a [routerLink]="event.link('print/files')" routerLinkActive ariaCurrentWhenActive="page">Files</a>
    </nav>
  `,
  host: { class: 'no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PaperTabs {
  protected readonly event = inject(OpenEvent);
}
