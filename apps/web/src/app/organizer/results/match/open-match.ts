import { computed, inject, Injectable, linkedSignal, signal } from '@angular/core';
import type { DeskMatch } from '@plunge/contracts';
import { liveTopic } from '../../../connection/live';
import { OpenEvent } from '../../state/open-event';

/**
 * The match whose result dialog a screen has open. It belongs to the screen and not to the list that it was chosen
 * from, which another desk's step can empty or remove while the organizer is typing.
 */
@Injectable()
export class OpenMatch {
  private readonly event = inject(OpenEvent);
  private readonly chosen = signal<DeskMatch | undefined>(undefined);
  private readonly onTheFloor = computed(() => this.among(this.event.matches()));
  private readonly ownRound = liveTopic('desk/{eventId}/rounds/{roundId}', () => {
    const chosen = this.chosen();
    return chosen && !this.onTheFloor() ? { eventId: this.event.id(), roundId: chosen.roundId } : undefined;
  });

  /** As it is now or, while no snapshot has it, as it was last seen. */
  readonly match = linkedSignal<{ chosen?: DeskMatch; live?: DeskMatch }, DeskMatch | undefined>({
    source: () => ({
      chosen: this.chosen(),
      live: this.onTheFloor() ?? this.among(this.ownRound().snapshot?.matches ?? []),
    }),
    computation: ({ chosen, live }, previous) =>
      live ?? (previous && previous.source.chosen === chosen ? previous.value : chosen),
  }).asReadonly();

  open(match: DeskMatch): void {
    this.chosen.set(match);
  }

  close(): void {
    this.chosen.set(undefined);
  }

  private among(matches: readonly DeskMatch[]): DeskMatch | undefined {
    const id = this.chosen()?.id;
    return id ? matches.find((match) => match.id === id) : undefined;
  }
}
