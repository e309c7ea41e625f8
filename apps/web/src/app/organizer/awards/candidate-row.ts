import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import type { DeskShortlist } from '@plunge/contracts';
import { joined, messageOf, msg } from '@plunge/i18n';
import { ENOUGH_RATINGS } from '@plunge/tournament';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { EventAwards } from './event-awards';
import { chanceWords } from './shortlist-words';
import { TeamEvidence } from './team-evidence';

/** A team that could win an award: its tick box, its figures, and the evidence folded away beneath. */
@Component({
  selector: 'pc-candidate-row',
  imports: [TeamEvidence],
  template: `
    @let rated = candidate();
    <div class="row">
      <label class="choice grow">
        <input type="checkbox" [checked]="picked()" (change)="toggled.emit()" />
        <strong class="name">{{ event.teamName(teamId()) }}</strong>
      </label>
      @if (nominations(); as count) {
        <span class="badge good">{{ t('awards.nominations', { count }) }}</span>
      }
      @for (title of otherAwards(); track $index) {
        <span class="badge plain name">{{ t('awards.won', { title }) }}</span>
      }
      @if (rated) {
        @if (rated.count < enough) {
          <span class="badge warn">{{ t('awards.fewRatings') }}</span>
        }
        @let words = t.parts('awards.outOfFive', { rating: rated.fair.toFixed(1) });
        <span
          ><span class="soft small">{{ words[0] }}</span
          ><span class="display">{{ words[1] }}</span
          ><span class="soft small">{{ words[2] }}</span></span
        >
      } @else if (shortlist() && !leftOff()) {
        <span class="soft small">{{ t('awards.notRated') }}</span>
      }
    </div>
    @if (rated || nominations() || leftOff()) {
      <details #fold class="small" (toggle)="open.set(fold.open)">
        <summary>{{ t(summary()) }}</summary>
        @if (open()) {
          <pc-team-evidence [awardId]="awardId()" [teamId]="teamId()" />
        }
      </details>
    }
  `,
  styles: `
    :host {
      display: block;
      border-top: 1px solid var(--line);
    }
    .row {
      row-gap: 0;
    }
    .badge {
      white-space: normal;
    }
    details {
      margin-left: 2.1rem;
    }
    summary {
      padding-block: 0.15rem;
      font-weight: 400;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CandidateRow {
  readonly awardId = input.required<string>();
  readonly teamId = input.required<string>();
  readonly shortlist = input.required<DeskShortlist | undefined>();
  readonly picked = input.required<boolean>();
  readonly toggled = output();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly awards = inject(EventAwards);
  protected readonly enough = ENOUGH_RATINGS;
  protected readonly open = signal(false);

  protected readonly candidate = computed(() =>
    this.shortlist()?.candidates.find(({ team }) => team === this.teamId()),
  );
  protected readonly nominations = computed(() => this.shortlist()?.nominations[this.teamId()] ?? 0);
  protected readonly leftOff = computed(() => this.shortlist()?.leftOff.includes(this.teamId()));
  protected readonly otherAwards = computed(() =>
    this.awards
      .all()
      .filter(({ id, teamIds }) => id !== this.awardId() && teamIds.includes(this.teamId()))
      .map((award) => messageOf(award, 'title')),
  );
  protected readonly summary = computed(() => {
    const rated = this.candidate();
    if (!rated) return msg('awards.monitorsSaid');
    const ratings = msg('awards.ratings', { count: rated.count, average: rated.average.toFixed(1) });
    return this.shortlist()?.lead ? joined([ratings, chanceWords(rated.chance)], ' · ') : ratings;
  });
}
