import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet, type Route } from '@angular/router';
import { AwardsScreen } from './awards-screen';
import { CeremonyScreen } from './ceremony/ceremony-screen';
import { CertificatesScreen } from './certificates/certificates-screen';
import { ComplimentsScreen } from './certificates/compliments-screen';
import { EventAwards } from './event-awards';
import { PaperRatingsScreen } from './paper/paper-ratings-screen';

const SCREENS = [
  { path: '', label: 'Winners', component: AwardsScreen },
  { path: 'paper', label: 'Ratings from paper', component: PaperRatingsScreen },
  { path: 'ceremony', label: 'Ceremony', component: CeremonyScreen },
  { path: 'compliments', label: 'Compliments', component: ComplimentsScreen },
  { path: 'certificates', label: 'Certificates', component: CertificatesScreen },
];

@Component({
  selector: 'pc-awards-frame',
  imports: [RouterLink, RouterLinkActive, RouterOutlet],
  template: `
    <nav class="tabs no-print" aria-label="Awards">
      @for (screen of screens; track screen.path) {
        <a
          [routerLink]="screen.path || '.'"
          routerLinkActive
          [routerLinkActiveOptions]="{ exact: true }"
          ariaCurrentWhenActive="page"
          >{{ screen.label }}</a
        >
      }
    </nav>
    <router-outlet />
  `,
  providers: [EventAwards],
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
class AwardsFrame {
  protected readonly screens = SCREENS;
}

export const AWARDS_ROUTE: Route = {
  component: AwardsFrame,
  children: SCREENS.map(({ path, component }) => ({ path, component })),
};
