import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import type { NewProjector, ShowChange } from '@plunge/contracts';
import { liveTopic } from '../../connection/live';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Autosave } from '../controls/autosave';
import { Refusal } from '../controls/refusal';
import { SaveNote } from '../controls/save-note';
import { ProjectorCard } from './projector-card';
import { publicSide } from '../state/public-side';

@Component({
  selector: 'pc-projectors-screen',
  imports: [FormsModule, ProjectorCard, Refusal, RouterLink, SaveNote],
  template: `
    <div class="row">
      <div class="grow">
        <h1>Projectors</h1>
        <p class="soft">
          Left to itself, a projector shows the tables before a round, the clock during it and the standings
          after.
        </p>
      </div>
      <a
        class="button"
        target="_blank"
        [class.primary]="projectors().length === 0"
        rel="opener"
        [href]="side.link('/projector')"
        >Open a projector</a
      >
    </div>
    @for (projector of projectors(); track projector.id) {
      <pc-projector-card [projector]="projector" />
    }
    <div class="halves">
      <form class="card stack" ngNativeValidate (ngSubmit)="add()">
        <h2>Steer one from here</h2>
        <label class="field">
          <span>Projector's name</span>
          <input
            name="name"
            required
            maxlength="120"
            autocomplete="off"
            placeholder="Gym"
            [(ngModel)]="name"
          />
          <small
            >Then press “Open it”, or move the mouse on a projector that is already open and pick its name.
            Anyone can see the name.</small
          >
        </label>
        <pc-refusal [of]="adding" />
        <div class="row">
          <button class="button" [attr.aria-disabled]="adding.busy()">Add the projector</button>
        </div>
      </form>
      <section class="card stack" aria-labelledby="wifi">
        <div class="row spread">
          <h2 id="wifi">The Wi-Fi's QR code</h2>
          <pc-save-note [of]="wifi" />
        </div>
        @if (event.details()?.wifi?.password) {
          <label class="choice">
            <input
              #shown
              type="checkbox"
              [checked]="wifi.values().wifiShown"
              (change)="wifi.change({ wifiShown: shown.checked })"
            />
            <span
              >Show the Wi-Fi's password<small class="soft"
                >A projector needs no sign-in, so anyone who can reach the public page can then read
                it.</small
              ></span
            >
          </label>
        } @else if (event.details()?.wifi) {
          <p>The network has no password, so projectors show its code.</p>
        } @else {
          <p>
            Name the network in <a [routerLink]="event.link('settings/wifi')">Settings</a>, and projectors can
            show families the way onto it.
          </p>
        }
      </section>
    </div>
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProjectorsScreen {
  protected readonly event = inject(OpenEvent);
  protected readonly side = publicSide();
  private readonly topic = liveTopic('public/{slug}/projectors', this.side.params);
  protected readonly projectors = computed(() => this.topic().snapshot?.projectors ?? []);
  protected readonly name = signal('');
  protected readonly adding = new Attempt();
  protected readonly wifi = new Autosave<ShowChange>(
    () => ({ wifiShown: Boolean(this.topic().snapshot?.wifi?.password) }),
    (change) => this.event.ask('PATCH ~/show', { body: change }),
  );

  protected async add(): Promise<void> {
    const projector: NewProjector = { name: this.name() };
    if (await this.adding.run(() => this.event.ask('POST ~/projectors', { body: projector })))
      this.name.set('');
  }
}
