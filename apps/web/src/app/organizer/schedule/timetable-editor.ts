import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { Slot, Timetable } from '@plunge/contracts';
import { dated, messageOf, msg, timeOfDay, type Message } from '@plunge/i18n';
import { addLine, byClock, changeLine, endOf, lineInTheWay, linesOf, removeLine } from '@plunge/tournament';
import { RequestFailure } from '../../connection/http';
import { ServerTime } from '../../connection/server-time';
import { clockName } from '../../ui/clock-name';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { madeForNow, USUAL_DAY } from './plan-input';
import { instantOf, wallTime } from '@plunge/tournament/wall-time';

interface Edit {
  /** The schedule as it was when the edit began. */
  slots: readonly Slot[];
  /** Undefined for a new line. */
  slot: Slot | undefined;
  /** What the title's field was filled with, in the language of that moment. Any other title is the organizer's own. */
  offered: string;
  title: string;
  date: string;
  time: string;
  minutes: number;
  /** The division whose own clock a new line is for, or empty. */
  clock: string;
  carries: boolean;
}

@Component({
  selector: 'pc-timetable-editor',
  imports: [FormsModule, Modal, Refusal],
  templateUrl: './timetable-editor.html',
  styles: `
    h2::first-letter {
      text-transform: uppercase;
    }
    :host {
      max-width: 48rem;
    }
    .table :is(th, td) {
      padding: 0.25rem;
    }
    .time {
      font-weight: 400;
      white-space: nowrap;
    }
    th small {
      display: block;
      font-weight: 400;
    }
    .fields {
      grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    }
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimetableEditor {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  protected readonly attempt = new Attempt();
  protected readonly editing = signal<Edit | undefined>(undefined);
  protected readonly zone = this.event.timeZone;

  protected readonly ownClocks = computed(() =>
    byClock(this.event.divisions()).flatMap(({ divisionId, divisions }) => (divisionId ? divisions : [])),
  );

  protected readonly days = computed(() => {
    const lines = this.event.timetable().map((slot, index, slots) => ({
      slot,
      day: this.t(dated(slot.at, { dateStyle: 'full', timeZone: this.zone() })),
      title: this.t.field(slot, 'title'),
      time: this.t(timeOfDay(slot.at, this.zone())),
      clock: this.t(clockName(slot, this.event.divisions())),
      overlaps:
        slot.at <
        endOf(
          slot.kind === 'ceremony' ? slots.slice(0, index) : linesOf(slots.slice(0, index), slot.divisionId),
        ),
    }));
    return [...new Set(lines.map(({ day }) => day))].map((name) => ({
      name,
      lines: lines.filter(({ day }) => day === name),
    }));
  });

  protected edit(slot?: Slot): void {
    const slots = this.event.timetable();
    const at = slot?.at ?? (endOf(slots) || this.firstLineAt());
    const title = slot ? this.t.field(slot, 'title') : '';
    this.attempt.failure.set(undefined);
    this.editing.set({
      slots,
      slot,
      offered: title,
      title,
      ...wallTime(at, this.zone()),
      minutes: slot?.minutes ?? 10,
      clock: '',
      carries: true,
    });
  }

  private firstLineAt(): number {
    const [now, date] = [this.time.read(), this.event.details()?.date ?? ''];
    return Math.max(now, instantOf({ date, time: USUAL_DAY.starts }, this.zone()) ?? now);
  }

  protected async save({
    slots,
    slot: old,
    offered,
    title,
    date,
    time,
    minutes,
    clock,
    carries,
  }: Edit): Promise<void> {
    const shown = old && wallTime(old.at, this.zone());
    // When the clocks go back, a time in the repeated hour would otherwise move an hour earlier.
    const at =
      old && shown?.date === date && shown.time === time
        ? old.at
        : (instantOf({ date, time }, this.zone()) ?? -1);
    const typed: Slot = {
      kind: 'other',
      round: null,
      wave: null,
      divisionId: clock || undefined,
      ...old,
      ...(old && title === offered ? { title: old.title } : { title, titleMessage: undefined }),
      at,
      minutes,
    };
    const line = minutes === old?.minutes ? typed : madeForNow(typed, this.event.planning().divisions);
    if (!carries) {
      const alone = old ? line : { ...line, pushedMinutes: 0 };
      return this.send(slots, [...slots.filter((each) => each !== old), alone]);
    }
    const earlier = old && lineInTheWay(slots, old, at);
    if (earlier) {
      const until = timeOfDay(endOf([earlier]), this.zone());
      return this.refuse(msg('schedule.inTheWay', { title: messageOf(earlier, 'title'), until }));
    }
    return this.send(slots, old ? changeLine(slots, old, line) : addLine(slots, line));
  }

  protected remove({ slots, carries }: Edit, old: Slot): Promise<void> {
    return this.send(slots, carries ? removeLine(slots, old) : slots.filter((each) => each !== old));
  }

  private refuse(message: Message): void {
    this.attempt.failure.set(new RequestFailure('conflict', message));
  }

  private async send(seen: readonly Slot[], slots: Slot[]): Promise<void> {
    if (JSON.stringify(seen) !== JSON.stringify(this.event.timetable()))
      return this.refuse(msg('schedule.changedByOther'));
    // One edited line does not make the rest right for a new time zone.
    const timetable: Timetable = { slots, timeZone: this.event.planning().timeZone };
    if (await this.attempt.run(() => this.event.ask('PUT ~/timetable', { body: timetable })))
      this.editing.set(undefined);
  }
}
