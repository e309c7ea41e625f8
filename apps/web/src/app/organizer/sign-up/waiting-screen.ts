import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { Message } from '@plunge/i18n';
import { namedAfterPlayer } from '@plunge/tournament/names';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { OpenEvent } from '../state/open-event';
import { SignUp } from '../state/sign-up';
import { requestLines, requestWarnings } from './request-words';

/** Coaches' requests, and the waitlist. */
@Component({
  selector: 'pc-waiting-screen',
  imports: [Refusal],
  templateUrl: './waiting-screen.html',
  styleUrl: './sign-up.css',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WaitingScreen {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  protected readonly signUp = inject(SignUp);
  protected readonly attempt = new Attempt();
  /** The row that the last attempt was for. */
  protected readonly tried = signal('');

  private readonly division = computed(() =>
    this.event.divisions().length > 1 ? (id: string): Message => this.signUp.divisionName(id) : undefined,
  );
  protected readonly requests = computed(() =>
    this.signUp.requests().map((request) => ({
      ...request,
      lines: requestLines(request, this.division()),
      warnings: requestWarnings(request),
    })),
  );
  protected readonly waitlist = computed(() =>
    (this.signUp.view()?.waitlist ?? []).map((team) => ({
      ...team,
      lines: requestLines({ asked: team, current: null }, this.division()),
      namedAfterPlayer: namedAfterPlayer(team.name, team.players, this.signUp.schoolName(team.schoolId)),
    })),
  );
  /** As when its coach has just canceled it. */
  protected readonly isTriedGone = computed(
    () => ![...this.requests(), ...this.waitlist()].some(({ id }) => id === this.tried()),
  );

  protected answer(requestId: string, accept: boolean, next: HTMLElement): void {
    void this.act(requestId, next, () =>
      this.event.ask('POST ~/requests/{requestId}/answer', { requestId, body: { accept } }),
    );
  }

  protected admit(entryId: string, next: HTMLElement): void {
    void this.act(entryId, next, () => this.event.ask('POST ~/waitlist/{entryId}/admit', { entryId }));
  }

  protected remove(entryId: string, next: HTMLElement): void {
    void this.act(entryId, next, () => this.event.ask('DELETE ~/waitlist/{entryId}', { entryId }));
  }

  private async act(id: string, next: HTMLElement, work: () => Promise<void>): Promise<void> {
    if (this.attempt.busy()) return;
    this.tried.set(id);
    if (await this.attempt.run(work)) next.focus({ preventScroll: true });
  }
}
