import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { StageStanding } from '@plunge/contracts';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { roundStory, whyHere, winsLossesTies } from '../../../ui/standing-words';

/** The table of a Swiss stage, or of one pool. */
@Component({
  selector: 'pc-standings-table',
  templateUrl: './standings-table.html',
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
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsTable {
  protected readonly t = injectTranslator();
  readonly standings = input.required<readonly StageStanding[]>();
  readonly countsFrom = input.required<number>();
  /** The stage has finished. */
  readonly settled = input.required<boolean>();

  private readonly event = inject(OpenEvent);

  protected readonly rows = computed(() =>
    this.standings().map((row, index, rows) => ({
      ...row,
      record: winsLossesTies(row),
      why: this.t(whyHere(row, rows[index - 1])),
    })),
  );
  private readonly feeds = computed(() => this.standings().some(({ goesOnTo }) => goesOnTo));

  /** The teams that have been opened. Every team's rounds together would be most of the page. */
  private readonly told = signal<readonly string[]>([]);

  protected tell(team: string): void {
    this.told.update((teams) => [...teams, team]);
  }

  protected storyOf({ team, rounds }: StageStanding): string[] {
    return this.told().includes(team)
      ? rounds.map((round) => this.t(roundStory(round, this.event.teamName(round.opponent))))
      : [];
  }

  protected leads({ rank, points, goesOnTo }: StageStanding): boolean {
    return this.feeds() ? goesOnTo !== null : rank !== null && rank <= 3 && points > 0;
  }
}
