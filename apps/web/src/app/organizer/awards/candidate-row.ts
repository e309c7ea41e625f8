import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import type { DeskShortlist } from '@plunge/contracts';
import { ENOUGH_RATINGS } from '@plunge/tournament';
import { counted } from '../../ui/wording';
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
        <span class="badge good">{{ counted(count, 'nomination') }}</span>
      }
      @for (title of otherAwards(); track $index) {
        <span class="badge plain name">Won: {{ title }}</span>
      }
      @if (rated) {
        @if (rated.count < enough) {
          <span class="badge warn">Few ratings</span>
        }
        <span
          ><span class="display">{{ rated.fair.toFixed(1) }}</span
          ><span class="soft small"> of 5</span></span
        >
      } @else if (shortlist() && !leftOff()) {
        <span class="soft small">Not rated</span>
      }
    </div>
    @if (rated || nominations() || leftOff()) {
      <details #fold class="small" (toggle)="open.set(fold.open)">
        <summary>{{ summary() }}</summary>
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

  protected readonly event = inject(OpenEvent);
  private readonly awards = inject(EventAwards);
  protected readonly counted = counted;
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
      .map(({ title }) => title),
  );
  protected readonly summary = computed(() => {
    const rated = this.candidate();
    if (!rated) return 'What the monitors said';
    const chance = this.shortlist()?.lead ? ` · ${chanceWords(rated.chance)}` : '';
    return `${counted(rated.count, 'rating')}, averaging ${rated.average.toFixed(1)}${chance}`;
  });
}
