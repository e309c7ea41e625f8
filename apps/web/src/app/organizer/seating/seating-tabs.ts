import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink, RouterLinkActive } from '@angular/router';
import { OpenEvent } from '../event/open-event';

/** The way between the screens under Tables. */
@Component({
  selector: 'pc-seating-tabs',
  imports: [RouterLink, RouterLinkActive],
  template: `
    <nav class="tabs" aria-label="About the tables">
      @for (screen of screens; track screen.path) {
        <a
          [routerLink]="event.link(screen.path)"
          routerLinkActive
          ariaCurrentWhenActive="page"
          [routerLinkActiveOptions]="{ exact: true }"
          >{{ screen.label }}</a
        >
      }
    </nav>
  `,
  host: { class: 'no-print' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeatingTabs {
  protected readonly event = inject(OpenEvent);
  protected readonly screens = [
    { path: 'tables', label: 'Codes' },
    { path: 'tables/phones', label: 'Phones' },
    { path: 'tables/room', label: 'Room and monitors' },
    { path: 'tables/requests', label: 'Special requests' },
  ];
}
