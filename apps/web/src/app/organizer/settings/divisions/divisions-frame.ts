import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink, RouterLinkActive, RouterOutlet } from '@angular/router';
import { injectTranslator } from '../../../ui/language';
import { DivisionTabs } from '../../controls/division-tabs';
import { OpenEvent } from '../../state/open-event';
import { OpenDivision } from './open-division';

const PARTS = [
  { path: 'settings/divisions', label: 'settings.stages' },
  { path: 'settings/divisions/games', label: 'frame.screen.games' },
  { path: 'settings/divisions/rules', label: 'frame.screen.houseRules' },
  { path: 'settings/divisions/points', label: 'frame.screen.points' },
  { path: 'settings/divisions/name', label: 'frame.screen.divisionName' },
] as const;

/** What the screens of a division's settings share: which division, and the way between them. */
@Component({
  selector: 'pc-divisions-frame',
  imports: [DivisionTabs, OpenDivision, RouterLink, RouterLinkActive, RouterOutlet],
  template: `
    <div class="row">
      <div class="grow">
        <h1>{{ t('frame.screen.divisions') }}</h1>
        <p class="soft">
          @if (event.divisions().length > 1) {
            {{ t('settings.eachDivision') }}
          }
          {{ t('settings.autosaved') }}
        </p>
      </div>
      <pc-division-tabs
        [divisions]="event.divisions()"
        [chosen]="shown().at(0)?.id"
        (chosenChange)="chosenId.set($event)"
      />
    </div>
    <nav class="tabs" [attr.aria-label]="t('frame.screen.divisions')">
      @for (part of parts; track part.path) {
        <a
          [routerLink]="event.link(part.path)"
          routerLinkActive
          ariaCurrentWhenActive="page"
          [routerLinkActiveOptions]="{ exact: true }"
          >{{ t(part.label) }}</a
        >
      }
    </nav>
    <!-- Made afresh for each division, so that an unsaved change can never land on another. -->
    @for (division of shown(); track division.id) {
      <div [pcOpenDivision]="division"><router-outlet /></div>
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DivisionsFrame {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly parts = PARTS;
  protected readonly chosenId = signal<string | undefined>(undefined);
  private readonly division = computed(
    () => this.event.divisions().find(({ id }) => id === this.chosenId()) ?? this.event.divisions()[0],
  );
  protected readonly shown = computed(() =>
    this.event.divisions().filter((each) => each === this.division()),
  );
}
