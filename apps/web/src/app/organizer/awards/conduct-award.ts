import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { Candidate, DeskAward, Winners } from '@plunge/contracts';
import { OpenEvent } from '../event/open-event';
import { Autosave } from '../parts/autosave';
import { SaveNote } from '../parts/save-note';
import { counted, listed } from '../parts/wording';
import { RevealButton } from './reveal-button';

const SHORTLIST = 6;

/** Teamwork or sportsmanship: the teams by their ratings, with the evidence. People pick the winners. */
@Component({
  selector: 'pc-conduct-award',
  imports: [RevealButton, SaveNote],
  templateUrl: './conduct-award.html',
  styles: `
    .candidate {
      padding-top: 0.2rem;
      border-top: 1px solid var(--line);
    }
    .choice strong {
      flex: 1;
    }
    .evidence {
      margin-left: 2.1rem;
    }
    summary {
      padding-block: 0.15rem;
    }
  `,
  host: { class: 'card stack tight', role: 'group', '[attr.aria-label]': 'award().title' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ConductAward {
  readonly award = input.required<DeskAward>();
  readonly candidates = input.required<readonly Candidate[]>();

  protected readonly event = inject(OpenEvent);
  protected readonly counted = counted;
  protected readonly everyone = signal(false);
  protected readonly winners = new Autosave<Winners>(
    () => ({ teamIds: this.award().teamIds }),
    (change) => this.event.ask('PUT', `/awards/${this.award().id}/winners`, change),
  );
  protected readonly picked = computed(() => this.winners.values().teamIds);
  protected readonly pickedNames = computed(() => listed(this.picked().map((id) => this.event.teamName(id))));

  /** Rated teams, best first, and then the rest: an organizer may have seen what no monitor rated. */
  private readonly field = computed(() => {
    const { divisionId, teamIds } = this.award();
    const rated = new Set(this.candidates().map(({ teamId }) => teamId));
    const unrated = this.event
      .teams()
      .filter(({ id, status }) => !rated.has(id) && (status !== 'withdrawn' || teamIds.includes(id)))
      .map(({ id }): Candidate => ({ teamId: id, average: 0, ratings: [] }));
    return [...this.candidates(), ...unrated].filter(
      ({ teamId }) => divisionId === null || this.event.team(teamId)?.divisionId === divisionId,
    );
  });
  protected readonly shown = computed(() =>
    this.field().filter(
      ({ teamId, ratings }, place) =>
        this.everyone() || this.picked().includes(teamId) || (place < SHORTLIST && ratings.length > 0),
    ),
  );
  protected readonly more = computed(() => this.field().length - this.shown().length);

  protected toggle(teamId: string): void {
    const picked = this.picked();
    this.winners.change({
      teamIds: picked.includes(teamId) ? picked.filter((id) => id !== teamId) : [...picked, teamId],
    });
  }
}
