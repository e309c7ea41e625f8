import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { Router } from '@angular/router';
import type { Erasure, NewCopy } from '@plunge/contracts';
import { allOf } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { NextMeeting } from '../meetings/next-meeting';
import { EraseDialog, ERASING_TIMEOUT_MS } from './erase-dialog';
import { SecondFolderNotice } from '../starter/second-folder-notice';

type Question = 'copy' | 'erase' | 'delete';

/** What becomes of an event once it is over: the next meeting, a copy for next year, erasing, archiving and deleting. */
@Component({
  selector: 'pc-after-the-event',
  imports: [ConfirmButton, EraseDialog, FormsModule, Modal, NextMeeting, Refusal, SecondFolderNotice],
  templateUrl: './after-the-event.html',
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AfterTheEvent {
  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  protected readonly event = inject(OpenEvent);
  protected readonly asking = signal<Question | undefined>(undefined);
  protected readonly name = signal('');
  protected readonly keepTeams = signal(false);
  protected readonly erased = signal<Erasure | undefined>(undefined);
  protected readonly archiving = new Attempt();
  protected readonly attempt = new Attempt();
  protected readonly allOf = allOf;

  protected ask(question: Question): void {
    const name = this.event.details()?.name ?? '';
    this.name.set(name.replace(/\b20\d\d\b/g, (year) => String(Number(year) + 1)));
    this.attempt.failure.set(undefined);
    this.asking.set(question);
  }

  protected copy(): void {
    void this.attempt.run(async () => {
      const body: NewCopy = { name: this.name(), keepTeams: this.keepTeams() };
      const { id } = await this.event.ask('POST ~/copies', { body });
      await this.router.navigate(['/desk/events', id, 'teams']);
    });
  }

  protected archive(archived: boolean): void {
    void this.archiving.run(() => this.event.ask('PUT ~/archived', { body: { archived } }));
  }

  protected remove(): void {
    void this.attempt.run(async () => {
      await this.event.ask('DELETE ~', { timeoutMs: ERASING_TIMEOUT_MS });
      await this.router.navigate(['/desk']);
    });
  }
}
