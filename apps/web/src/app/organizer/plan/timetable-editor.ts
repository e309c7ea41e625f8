import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { Slot, Timetable } from '@plunge/contracts';
import { endOf } from '@plunge/tournament';
import { RequestFailure } from '../../connection/http';
import { ServerTime } from '../../connection/server-time';
import { timeOfDay } from '../../ui/time-of-day';
import { OpenEvent } from '../event/open-event';
import { Attempt } from '../parts/attempt';
import { Modal } from '../parts/modal';
import { Refusal } from '../parts/refusal';
import { instantOf, wallTime } from './wall-time';

interface Edit {
  /** The timetable as it was when the edit began. */
  slots: readonly Slot[];
  /** Undefined for a new line. */
  slot: Slot | undefined;
  title: string;
  date: string;
  time: string;
  minutes: number;
  carries: boolean;
}

@Component({
  selector: 'pc-timetable-editor',
  imports: [FormsModule, Modal, Refusal],
  templateUrl: './timetable-editor.html',
  styles: `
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
    }
    .fields {
      grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    }
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TimetableEditor {
  private readonly event = inject(OpenEvent);
  private readonly time = inject(ServerTime);
  protected readonly attempt = new Attempt();
  protected readonly editing = signal<Edit | undefined>(undefined);
  protected readonly zone = this.event.timeZone;

  protected readonly days = computed(() => {
    const dayOf = new Intl.DateTimeFormat('en-US', { dateStyle: 'full', timeZone: this.zone() });
    const lines = this.event.timetable().map((slot, index, slots) => ({
      slot,
      day: dayOf.format(slot.at),
      time: timeOfDay(slot.at, this.zone()),
      overlaps: slot.at < endOf(slots.slice(0, index)),
    }));
    return [...new Set(lines.map(({ day }) => day))].map((name) => ({
      name,
      lines: lines.filter(({ day }) => day === name),
    }));
  });

  protected edit(slot?: Slot): void {
    const slots = this.event.timetable();
    const at = slot?.at ?? (endOf(slots) || this.time.read());
    this.attempt.failure.set(undefined);
    this.editing.set({
      slots,
      slot,
      title: slot?.title ?? '',
      ...wallTime(at, this.zone()),
      minutes: slot?.minutes ?? 10,
      carries: true,
    });
  }

  protected save({ slots, slot: old, title, date, time, minutes, carries }: Edit): Promise<void> {
    const shown = old && wallTime(old.at, this.zone());
    // An hour that comes twice would otherwise jump to its first coming.
    const at =
      old && shown?.date === date && shown.time === time
        ? old.at
        : (instantOf({ date, time }, this.zone()) ?? -1);
    const slot: Slot = { kind: 'other', round: null, wave: null, ...old, title, at, minutes };
    const others = slots.filter((each) => each !== old);
    const from = old?.at ?? at;
    const next = others.find((each) => each.at >= from);
    // A new line pushes the rest only as far as it needs.
    const by = old ? endOf([slot]) - endOf([old]) : Math.max(0, endOf([slot]) - (next?.at ?? Infinity));
    return this.send(slots, [...shifted(others, from, carries ? by : 0), slot]);
  }

  protected remove({ slots, carries }: Edit, old: Slot): Promise<void> {
    const others = slots.filter((each) => each !== old);
    return this.send(slots, shifted(others, old.at, carries ? old.at - endOf([old]) : 0));
  }

  private async send(seen: readonly Slot[], slots: Slot[]): Promise<void> {
    if (JSON.stringify(seen) !== JSON.stringify(this.event.timetable())) {
      const message = 'Someone else has changed the timetable meanwhile. Close this, and look at it again.';
      return this.attempt.failure.set(new RequestFailure('conflict', message));
    }
    if (await this.attempt.run(() => this.event.ask('PUT', '/timetable', { slots } satisfies Timetable)))
      this.editing.set(undefined);
  }
}

function shifted(slots: readonly Slot[], from: number, by: number): Slot[] {
  return slots.map((slot) => (slot.at >= from ? { ...slot, at: slot.at + by } : slot));
}
