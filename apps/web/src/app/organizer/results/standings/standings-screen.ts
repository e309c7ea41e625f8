import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { SeasonList, StageView } from '@plunge/contracts';
import { joined } from '@plunge/i18n';
import { startWith } from 'rxjs';
import { injectTranslator } from '../../../ui/language';
import { request } from '../../../connection/http';
import { liveTopic } from '../../../connection/live';
import { ServerConnection } from '../../../connection/server-connection';
import { Bracket } from '../../../ui/bracket';
import { optionalMessage } from '../../../ui/optional-message';
import { Adjustments } from '../corrections/adjustments';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { DivisionTabs } from '../../controls/division-tabs';
import { tiebreakWords } from '../../controls/tiebreak-words';
import { StandingsTable } from './standings-table';

@Component({
  selector: 'pc-standings-screen',
  imports: [Bracket, StandingsTable, Adjustments, DivisionTabs, RouterLink],
  templateUrl: './standings-screen.html',
  styles: `
    .inline {
      display: inline;
    }
    .columns {
      --column: 13rem;

      margin-top: 0.75rem;
    }
    .place {
      display: flex;
      align-items: center;
      gap: 0.5rem;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly chosenId = signal<string | undefined>(undefined);
  protected readonly division = computed(
    () => this.event.divisions().find(({ id }) => id === this.chosenId()) ?? this.event.firstDivision(),
  );
  protected readonly optionalMessage = optionalMessage;
  protected readonly order = computed(() => {
    const labels = this.division()?.scoring.tiebreaks.map((tiebreak) => tiebreakWords(tiebreak).label) ?? [];
    return labels.length > 0 ? joined(labels, ', ') : undefined;
  });

  protected readonly adjusted = liveTopic('desk/{eventId}/standings', () => ({
    eventId: this.event.id(),
  }));
  private readonly view = liveTopic('desk/{eventId}/divisions/{divisionId}/stages', () => ({
    eventId: this.event.id(),
    divisionId: this.division()?.id ?? '',
  }));
  protected readonly stages = computed(() => this.view().snapshot?.stages ?? []);
  protected readonly chosenStageId = signal<string | undefined>(undefined);
  /** The one that the organizer chose, or else the one that the leaders are in. */
  protected readonly stage = computed(() => {
    const leading = this.division()?.stages.findLast(
      ({ plan, rounds }) => plan.takes?.kind !== 'rest' && rounds.some(({ published }) => published),
    );
    const withId = (wanted?: string): StageView | undefined => this.stages().find(({ id }) => id === wanted);
    return withId(this.chosenStageId()) ?? withId(leading?.id) ?? this.stages().at(0);
  });
  /** A single table is its own list of places. */
  protected readonly places = computed(() =>
    this.stages().length === 1 && this.stages()[0]?.tables.length === 1
      ? []
      : (this.view().snapshot?.places ?? []),
  );

  private readonly allSeasons = signal<SeasonList['seasons']>([]);
  protected readonly seasons = computed(() =>
    this.allSeasons().filter(({ eventIds }) => eventIds.includes(this.event.id())),
  );

  constructor() {
    // The standings do not need the links, so a failure is not shown. The next connection asks again.
    const load = async (): Promise<void> => this.allSeasons.set((await request('GET seasons')).seasons);
    inject(ServerConnection)
      .opened$.pipe(startWith(null), takeUntilDestroyed())
      .subscribe(() => void new Attempt().run(load));
  }
}
