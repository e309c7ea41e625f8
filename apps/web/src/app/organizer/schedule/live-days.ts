import { computed, inject, type Signal } from '@angular/core';
import { needsOf } from '@plunge/tournament';
import { OpenEvent } from '../state/open-event';
import { clockDays, type ClockDay } from './clock-days';

/** Where each clock of the open event stands. */
export function liveDays(): Signal<ClockDay[]> {
  const event = inject(OpenEvent);
  const needs = computed(() =>
    needsOf(
      event.planning().divisions,
      event.details()?.tablesLimited ? event.tables().filter(({ inUse }) => inUse).length : Infinity,
    ),
  );
  return computed(() => clockDays(event.divisions(), event.matches(), needs(), event.timetable()));
}

export function dayOfDivision(days: readonly ClockDay[], id: string | undefined): ClockDay | undefined {
  return days.find(({ divisions }) => divisions.some((division) => division.id === id));
}
