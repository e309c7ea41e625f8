import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { liveTopic } from '../../connection/live';
import { Adjustments } from '../corrections/adjustments';
import { OpenEvent } from '../event/open-event';
import { DivisionTabs } from '../parts/division-tabs';
import { TIEBREAK_WORDS } from '../parts/tiebreak-words';
import { roundStory, whyHere } from '../../ui/standing-words';

@Component({
  selector: 'pc-standings-screen',
  imports: [Adjustments, DivisionTabs, RouterLink],
  templateUrl: './standings-screen.html',
  styles: `
    .card {
      padding-block: 0.25rem;
    }
    .rank {
      width: 3rem;
    }
    tbody th {
      width: 34%;
    }
    tbody th :is(small, ol) {
      font-weight: 400;
    }
    tbody :is(td, th) {
      vertical-align: baseline;
    }
    summary {
      padding: 0.15rem 0;
      color: inherit;
    }
    .points {
      font-size: 1.25rem;
    }
    .why {
      width: 32%;
      padding-left: 2rem;
    }
    @media (max-width: 44rem) {
      .card {
        padding-inline: 0.25rem;
      }
      tbody th {
        width: 100%;
      }
      summary small,
      .points {
        display: block;
      }
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsScreen {
  protected readonly event = inject(OpenEvent);
  protected readonly view = liveTopic('desk/{eventId}/standings', () => ({ eventId: this.event.id() }));
  protected readonly chosenId = signal<string | undefined>(undefined);
  protected readonly division = computed(
    () => this.event.divisions().find(({ id }) => id === this.chosenId()) ?? this.event.divisions()[0],
  );
  protected readonly files = computed(
    () => `/api/public/events/${encodeURIComponent(this.event.details()?.slug ?? '')}`,
  );
  protected readonly order = computed(() =>
    this.division()
      ?.scoring.tiebreaks.map((tiebreak) => TIEBREAK_WORDS[tiebreak].label.toLowerCase())
      .join(', then '),
  );

  protected readonly rows = computed(() => {
    const standings =
      this.view().snapshot?.divisions.find(({ divisionId }) => divisionId === this.division()?.id)
        ?.standings ?? [];
    return standings.map((row, index) => ({
      ...row,
      name: this.event.teamName(row.team),
      schools: this.event.team(row.team)?.schools.join('; '),
      why: whyHere(row, standings[index - 1]),
      story: row.rounds.map((round) => roundStory(round, this.event.teamName(round.opponent))),
    }));
  });
  protected readonly begun = computed(() => this.rows().some(({ rounds }) => rounds.length > 0));
}
