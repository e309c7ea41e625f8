import { computed, effect, inject, Injectable, signal, untracked } from '@angular/core';
import type { DeskMatch, Placing, Placings } from '@plunge/contracts';
import { OpenEvent } from '../../state/open-event';

function placingOf({ id, tableId, wave }: DeskMatch): Placing {
  return { matchId: id, tableId, wave };
}

function keyOf({ matchId, tableId, wave }: Placing): string {
  return `${matchId} ${tableId} ${wave}`;
}

/**
 * The drafts as this organizer knows them: as they first appeared, with the organizer's own changes.
 * The screen is live, so another desk's change would otherwise slip in unnoticed among a hundred matches.
 */
@Injectable()
export class SeenDrafts {
  private readonly event = inject(OpenEvent);
  private readonly known = signal<readonly Placing[]>([]);
  private readonly asking = signal(false);
  /** By division and number, since pairing again gives a round a new id. */
  private readonly opened = new Set<string>();
  private readonly pairedHere = new Set<string>();
  private readonly drafted = computed(() =>
    this.event.matches().filter(({ roundId }) => this.event.round(roundId)?.published === false),
  );

  readonly placings = this.known.asReadonly();
  /** The ids of the matches that someone else has changed. */
  readonly unseen = computed(() => {
    const known = new Set(this.known().map(keyOf));
    const changed = this.drafted().filter((match) => !known.has(keyOf(placingOf(match))));
    return new Set(this.asking() ? [] : changed.map(({ id }) => id));
  });

  constructor() {
    effect(() => {
      const drafted = this.drafted();
      if (!this.asking()) untracked(() => this.catchUp(drafted));
    });
  }

  acknowledge(): void {
    this.known.set(this.drafted().map(placingOf));
  }

  /** Runs this organizer's own pairing or edit, which answers with what it made. */
  async own(work: () => Promise<Placings | { roundIds: string[] }>): Promise<void> {
    this.asking.set(true);
    try {
      const made = await work();
      if ('placings' in made) this.known.update((known) => [...known, ...made.placings]);
      else for (const id of made.roundIds) this.pairedHere.add(id);
    } finally {
      this.asking.set(false);
    }
  }

  private catchUp(drafted: readonly DeskMatch[]): void {
    const nameOf = ({ roundId }: DeskMatch): string => {
      const round = this.event.round(roundId);
      return `${round?.division.id} ${round?.number}`;
    };
    const fresh = drafted.filter(
      (match) => !this.opened.has(nameOf(match)) || this.pairedHere.has(match.roundId),
    );
    for (const match of fresh) {
      this.opened.add(nameOf(match));
      this.pairedHere.delete(match.roundId);
    }
    // An answer can come before its snapshot, so a match's old place stays known until the new one is on the screen.
    const known = drafted.length > 0 ? [...this.known(), ...fresh.map(placingOf)] : [];
    const shown = new Set(drafted.map(placingOf).map(keyOf));
    const latest = new Map(known.map((placing) => [placing.matchId, placing]));
    this.known.set(
      known.filter((placing) => {
        const last = latest.get(placing.matchId) ?? placing;
        return last === placing || !shown.has(keyOf(last));
      }),
    );
  }
}
