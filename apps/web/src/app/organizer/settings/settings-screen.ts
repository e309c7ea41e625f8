import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { OpenEvent } from '../state/open-event';
import { DivisionTabs } from '../controls/division-tabs';
import { RehearsalOffer } from '../rehearsal/rehearsal-offer';
import { DivisionSettings } from './division-settings';
import { EventSettings } from './event-settings';
import { Organizers } from './organizers';
import { WifiSettings } from './wifi-settings';

@Component({
  selector: 'pc-settings-screen',
  imports: [
    DivisionSettings,
    DivisionTabs,
    EventSettings,
    Organizers,
    RehearsalOffer,
    RouterLink,
    WifiSettings,
  ],
  template: `
    <div class="row">
      <div class="grow">
        <h1>Settings</h1>
        <p class="soft">Each change is saved as you make it.</p>
      </div>
      <a class="button" [routerLink]="event.link('settings/plan')">Planner and timetable</a>
    </div>
    <pc-event-settings />
    <pc-wifi-settings />
    @if (event.divisions().length > 1) {
      <div class="row">
        <pc-division-tabs
          [divisions]="event.divisions()"
          [chosen]="division()?.id"
          (chosenChange)="chosenId.set($event)"
        />
        <p class="soft">Each division has its own stages, games and rules.</p>
      </div>
    }
    <!-- Made afresh for each division, so that an unsaved change can never land on another. -->
    @for (each of event.divisions(); track each.id) {
      @if (each.id === division()?.id) {
        <pc-division-settings [division]="each" />
      }
    }
    <pc-organizers />
    <pc-rehearsal-offer />
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsScreen {
  protected readonly event = inject(OpenEvent);
  protected readonly chosenId = signal<string | undefined>(undefined);
  protected readonly division = computed(
    () => this.event.divisions().find(({ id }) => id === this.chosenId()) ?? this.event.divisions()[0],
  );
}
