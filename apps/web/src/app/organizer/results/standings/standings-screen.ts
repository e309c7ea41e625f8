import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { StageView } from '@plunge/contracts';
import { joined } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';
import { liveTopic } from '../../../connection/live';
import { Bracket } from '../../../ui/bracket';
import { optionalMessage } from '../../../ui/optional-message';
import { Adjustments } from '../corrections/adjustments';
import { OpenEvent } from '../../state/open-event';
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
}
