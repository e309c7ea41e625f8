import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { RouterLink } from '@angular/router';
import type { SignUpChange } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { instantOf, wallTime } from '@plunge/tournament/wall-time';
import { RequestFailure } from '../../connection/http';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { OpenEvent } from '../state/open-event';
import { SignUp } from '../state/sign-up';
import { AddDivision } from './add-division';
import { deadlineWords } from './letters';

const END_OF_DAY = '23:59';

/** The deadline, and the caps for each school and each division. An empty field means none. */
@Component({
  selector: 'pc-caps-screen',
  imports: [AddDivision, FormsModule, Refusal, RouterLink],
  templateUrl: './caps-screen.html',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CapsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly view = inject(SignUp).view;
  protected readonly attempt = new Attempt();
  protected readonly saved = signal(false);

  // Each field follows its own stored value alone, so a coach's entry does not wipe what is being typed.
  private readonly storedDeadline = computed(() => this.view()?.deadline ?? null);
  private readonly storedCap = computed(() => this.view()?.schoolCap ?? null);
  private readonly storedCaps = computed(() =>
    JSON.stringify(this.view()?.divisions.flatMap(({ id, cap }) => (cap === null ? [] : [id, cap]))),
  );
  private readonly wall = computed(() => {
    const at = this.storedDeadline();
    return at === null ? { date: '', time: END_OF_DAY } : wallTime(at, this.event.timeZone());
  });
  protected readonly date = linkedSignal(() => this.wall().date);
  protected readonly time = linkedSignal(() => this.wall().time);
  protected readonly schoolCap = linkedSignal(this.storedCap);
  /** Those that have been typed in, by division. */
  protected readonly typedCaps = linkedSignal<unknown, ReadonlyMap<string, number | null>>({
    source: this.storedCaps,
    computation: () => new Map(),
  });

  private readonly deadline = computed(() =>
    this.date()
      ? instantOf({ date: this.date(), time: this.time() || END_OF_DAY }, this.event.timeZone())
      : null,
  );
  protected readonly outcome = computed(() => {
    const at = this.deadline();
    if (typeof at !== 'number') return msg('sign-up.noDeadline');
    const when = deadlineWords(at, this.event.timeZone());
    return msg(at > Date.now() ? 'sign-up.openUntil' : 'sign-up.closedAt', { when });
  });

  protected typeCap(divisionId: string, cap: number | null): void {
    this.typedCaps.update((caps) => new Map(caps).set(divisionId, cap));
  }

  protected async save(): Promise<void> {
    const deadline = this.deadline();
    const isMoved = this.date() !== this.wall().date || this.time() !== this.wall().time;
    const body: SignUpChange = {
      ...(isMoved && { deadline }),
      ...(this.schoolCap() !== this.storedCap() && { schoolCap: this.schoolCap() }),
      divisionCaps: [...this.typedCaps()].map(([divisionId, cap]) => ({ divisionId, cap })),
    };
    const saved = await this.attempt.run(async () => {
      if (deadline === undefined) throw new RequestFailure('bad-input', msg('sign-up.caps.badDate'));
      await this.event.ask('PATCH ~/sign-up', { body });
    });
    this.saved.set(saved);
  }
}
