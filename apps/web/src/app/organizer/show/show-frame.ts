import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';

/** Everything that the desk puts in front of the room. */
@Component({
  selector: 'pc-show-frame',
  imports: [RouterLink, RouterLinkActive, RouterOutlet],
  template: `
    <nav class="tabs" aria-label="Show">
      <a routerLink="announcements" routerLinkActive ariaCurrentWhenActive="page">Announcements</a>
      <a routerLink="projectors" routerLinkActive ariaCurrentWhenActive="page">Projectors</a>
      <a routerLink="public-page" routerLinkActive ariaCurrentWhenActive="page">Public page</a>
    </nav>
    <router-outlet />
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShowFrame {}
