import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { Router } from '@angular/router';
import type { MeetingProposal } from '@plunge/contracts';
import { isRehearsal } from '@plunge/tournament';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { OpenEvent } from '../state/open-event';

/** The offer of a class's or club's next meeting, with its dialog. */
@Component({
  selector: 'pc-next-meeting',
  imports: [FormsModule, Modal, Refusal],
  templateUrl: './next-meeting.html',
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NextMeeting {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  private readonly event = inject(OpenEvent);
  protected readonly isOffered = computed(() => !isRehearsal(this.event.id()));
  protected readonly proposal = signal<MeetingProposal | undefined>(undefined);
  protected readonly name = signal('');
  protected readonly date = signal('');
  protected readonly asking = new Attempt();
  protected readonly making = new Attempt();

  protected ask(): void {
    void this.asking.run(async () => {
      const proposal = await this.event.ask('GET ~/next-meeting');
      this.name.set(proposal.name);
      this.date.set(proposal.date);
      this.making.failure.set(undefined);
      this.proposal.set(proposal);
    });
  }

  protected make({ finished }: MeetingProposal): void {
    void this.making.run(async () => {
      const body = { name: this.name(), date: this.date(), unfinished: !finished };
      await this.open((await this.event.ask('POST ~/next-meeting', { body })).id);
    });
  }

  protected async open(eventId: string): Promise<void> {
    this.proposal.set(undefined);
    await this.router.navigate(['/desk/events', eventId, 'round']);
  }
}
