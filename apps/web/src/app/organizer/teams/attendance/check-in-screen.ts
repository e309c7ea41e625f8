import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { CheckIn, DeskTeam } from '@plunge/contracts';
import { joined, msg, type Message } from '@plunge/i18n';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Autosave } from '../../controls/autosave';
import { FocusFirst } from '../../controls/focus-first';
import { Refusal } from '../../controls/refusal';
import { injectTranslator } from '../../../ui/language';
import { bySchool, matching, meantBy } from './check-in-list';
import { LateTeams } from './late-teams';

/** For the queue at the door: a few letters and Enter check in a team, or a whole school. */
@Component({
  selector: 'pc-check-in-screen',
  imports: [FocusFirst, LateTeams, Refusal, RouterLink],
  templateUrl: './check-in-screen.html',
  styles: `
    .top {
      display: flex;
      align-items: center;
      justify-content: space-between;
      gap: 0.5rem;
      min-height: 2.25rem;
    }
    .top .button {
      flex: none;
      gap: 0.25em;
    }
    h2 {
      font-size: 1.05rem;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CheckInScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly typed = signal('');
  protected readonly closing = new Attempt();
  private readonly lastDone = signal<Message | undefined>(undefined);

  private readonly teams = computed(() => this.event.teams().filter(({ status }) => status !== 'withdrawn'));
  /** Each team's status, by its id. A tick shows at once, and nobody in the queue waits for the network. */
  protected readonly saved = new Autosave<Record<string, CheckIn['status']>>(
    () =>
      Object.fromEntries(
        this.teams().flatMap(({ id, status }) => (status === 'withdrawn' ? [] : [[id, status]])),
      ),
    (change) =>
      this.event.ask('POST ~/check-in', {
        body: { teamIds: Object.keys(change), status: Object.values(change)[0] ?? 'present' },
      }),
  );

  private readonly schools = computed(() => bySchool(this.teams()));
  protected readonly shown = computed(() => matching(this.schools(), this.typed()));
  private readonly meant = computed(() => {
    const meant = meantBy(this.shown(), this.typed());
    return (
      meant && {
        ...meant,
        values: { count: meant.teams.length, name: meant.school || (meant.teams[0]?.name ?? '') },
      }
    );
  });

  protected readonly counts = computed(() => {
    const statuses = Object.values(this.saved.values());
    const count = (wanted: CheckIn['status']): number =>
      statuses.filter((status) => status === wanted).length;
    return { present: count('present'), expected: count('expected'), late: count('late') };
  });
  protected readonly summary = computed(() => {
    const { present, late } = this.counts();
    const checkedIn = this.t('teams.checkedInCount', { present, count: this.teams().length });
    return late > 0 ? `${checkedIn} · ${this.t('teams.count.late', { count: late })}` : checkedIn;
  });
  protected readonly hint = computed(() => {
    const meant = this.meant();
    if (meant) return this.t(meant.school ? 'teams.enterSchool' : 'teams.enterTeam', meant.values);
    if (this.typed().trim()) return this.t('teams.keepTyping');
    const [done, next] = [this.lastDone(), msg('teams.startTyping')];
    return this.t(done ? joined([done, next]) : next);
  });

  protected enter(box: HTMLInputElement): void {
    const meant = this.meant();
    if (!meant) return;
    this.mark(meant.teams, 'present');
    this.lastDone.set(msg(meant.school ? 'teams.doneSchool' : 'teams.doneTeam', meant.values));
    this.typed.set((box.value = ''));
  }

  protected mark(teams: readonly DeskTeam[], status: CheckIn['status']): void {
    this.saved.change(Object.fromEntries(teams.map(({ id }) => [id, status])));
  }

  protected close(): void {
    void this.closing.run(() => this.event.ask('POST ~/check-in/close'));
  }
}
