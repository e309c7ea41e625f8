import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { isActive, Router, RouterLink, RouterLinkActive } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { EVENT_SCREENS, SECTIONS } from '../state/screens';
import { OpenEvent } from '../state/open-event';
import { SignUp } from '../state/sign-up';

/** It has a button on the list of teams, and needs the whole screen. */
const NO_TAB = 'teams/check-in';

/** The way between the screens of the section that is open. */
@Component({
  selector: 'pc-section-tabs',
  imports: [RouterLink, RouterLinkActive],
  template: `
    @if (section(); as section) {
      <nav class="row" [attr.aria-label]="t(section.label)">
        @for (screen of screens(); track screen.path) {
          <a
            class="pill"
            [routerLink]="screen.path"
            routerLinkActive
            ariaCurrentWhenActive="page"
            [routerLinkActiveOptions]="{ exact: screen.path === section.path }"
            >{{ t(screen.title) }}</a
          >
        }
      </nav>
    }
  `,
  styles: `
    nav {
      gap: 0.35rem;
    }
  `,
  host: { class: 'no-print', '[hidden]': '!section()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SectionTabs {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  private readonly event = inject(OpenEvent);
  private readonly signUp = inject(SignUp);

  protected readonly section = computed(() => {
    // The other tabs of Teams are all about sign-up, which most events do without.
    if (this.isAt(NO_TAB, 'exact') || (this.isAt('teams', 'exact') && !this.signUp.inUse())) return undefined;
    return SECTIONS.find(({ path, tabs }) => tabs && this.isAt(path, 'subset'));
  });
  protected readonly screens = computed(() =>
    Object.entries(EVENT_SCREENS)
      .filter(([path]) => path.split('/')[0] === this.section()?.path && path.split('/').length <= 2)
      .filter(([path]) => path !== NO_TAB)
      .map(([path, title]) => ({ path, title })),
  );

  private isAt(path: string, paths: 'exact' | 'subset'): boolean {
    return isActive(this.event.link(path), this.router, { paths })();
  }
}
