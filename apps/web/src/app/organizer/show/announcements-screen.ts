import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { NewAnnouncement } from '@plunge/contracts';
import { timeOfDay } from '../../ui/time-of-day';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';

@Component({
  selector: 'pc-announcements-screen',
  imports: [FormsModule, Refusal],
  template: `
    <h1>Announcements</h1>
    <div class="halves">
      <form class="card stack" ngNativeValidate (ngSubmit)="send()">
        <label class="field"
          ><span>Message</span
          ><input
            name="text"
            required
            maxlength="280"
            autocomplete="off"
            placeholder="Lunch is after this round"
            [(ngModel)]="text"
        /></label>
        <fieldset>
          <legend>Who sees it</legend>
          <label class="choice"
            ><input type="radio" name="audience" value="monitors" [(ngModel)]="audience" />The monitors, on
            their phones</label
          >
          <label class="choice"
            ><input type="radio" name="audience" value="everyone" [(ngModel)]="audience" />Everyone, on the
            public page too</label
          >
        </fieldset>
        <pc-refusal [of]="sending" />
        <div class="row">
          <button class="button primary" [attr.aria-disabled]="sending.busy()">Send</button>
        </div>
      </form>
      <section class="stack tight" aria-label="Showing now">
        <pc-refusal [of]="removing" />
        @for (announcement of event.announcements(); track announcement.id) {
          <div class="notice row">
            <div class="grow">
              <p [id]="announcement.id">{{ announcement.text }}</p>
              <p class="soft small">To {{ announcement.audience }}, at {{ time(announcement.at) }}</p>
            </div>
            <button
              type="button"
              class="button compact"
              [attr.aria-describedby]="announcement.id"
              [attr.aria-disabled]="removing.busy()"
              (click)="takeDown(announcement.id)"
            >
              Take down
            </button>
          </div>
        } @empty {
          <p class="empty">Nothing is showing. A message that you send stays up until you take it down.</p>
        }
      </section>
    </div>
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnnouncementsScreen {
  protected readonly event = inject(OpenEvent);
  protected readonly text = signal('');
  protected readonly audience = signal<NewAnnouncement['audience']>('monitors');
  protected readonly sending = new Attempt();
  protected readonly removing = new Attempt();

  protected time(at: number): string {
    return timeOfDay(at, this.event.timeZone());
  }

  protected async send(): Promise<void> {
    const announcement: NewAnnouncement = { text: this.text(), audience: this.audience() };
    if (await this.sending.run(() => this.event.ask('POST ~/announcements', { body: announcement })))
      this.text.set('');
  }

  protected takeDown(id: string): void {
    void this.removing.run(() =>
      this.event.ask('DELETE ~/announcements/{announcementId}', { announcementId: id }),
    );
  }
}
