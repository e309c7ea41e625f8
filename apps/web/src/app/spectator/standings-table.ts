import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { PublicStanding } from '@plunge/contracts';
import type { Message } from '@plunge/i18n';
import { injectTranslator } from '../ui/language';
import { optionalMessage } from '../ui/optional-message';
import { whyHere, winsLossesTies } from '../ui/standing-words';
import { Address } from './address';
import { adjustmentWords, onwardWords, recordWords } from './team/team-words';

@Component({
  selector: 'pc-standings-table',
  template: `
    <table class="table" [attr.aria-label]="label()">
      <thead>
        <tr>
          <th class="rank">{{ t('spectator.rank') }}</th>
          <th>{{ t('spectator.team') }}</th>
          <th class="number">{{ t('spectator.points') }}</th>
          <th class="number record">
            <abbr [title]="t('spectator.recordKey')">{{ t('standings.record') }}</abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        @for (row of rows(); track row.id) {
          @if (row.unranked && !rows()[$index - 1]?.unranked) {
            <tr>
              <td class="eyebrow others" colspan="4">{{ t('standings.others') }}</td>
            </tr>
          }
          <tr [class.followed]="marked().includes(row.id)">
            <td>
              @if (!row.unranked) {
                <span class="display disc" [class.leading]="row.leading">{{ row.rank ?? '–' }}</span>
              }
            </td>
            <th scope="row" class="name">
              <a class="team" [href]="address.to({ team: row.id })" [attr.target]="target()">{{
                row.name
              }}</a>&ngsp; <small class="soft">{{ row.schools.join('; ') }}</small>&ngsp;
              <small class="soft record-in-words">{{ t(recordWords(row)) }}</small>&ngsp;
              @if (row.why) {
                <small class="why">{{ row.why }}</small>&ngsp;
              }
              @if (row.adjustment) {
                <small class="why">{{ t(adjustmentWords(row.adjustment)) }}</small>&ngsp;
              }
              @if (row.onward) {
                <small class="onward">{{ t(onwardWords(row.onward, over())) }}</small>
              }
            </th>
            <td class="number">
              @if (!row.unranked) {
                <span class="display points">{{ row.points }}</span>
              }
              @if (livePoints().get(row.id); as live) {
                &ngsp;<small class="live">{{ t('spectator.livePoints', { points: live }) }}</small>
              }
            </td>
            <td class="number record">{{ winsLossesTies(row) }}</td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styles: `
    :host {
      display: block;
      padding: 0.25rem clamp(0rem, 3vw - 0.6rem, 1rem);
    }
    tbody :is(td, th) {
      vertical-align: baseline;
    }
    .table :is(td, th) {
      padding-inline: 0.4rem;
    }
    .rank {
      width: 2.75rem;
    }
    .number {
      width: 12%;
    }
    small {
      display: block;
      font-weight: 400;
    }
    .table .others {
      padding-top: 1.25rem;
    }
    .why {
      color: var(--ink-soft);
      font-style: italic;
    }
    .live,
    .onward {
      color: var(--accent);
      font-weight: 650;
    }
    .points {
      font-size: 1.2rem;
    }
    .followed {
      background: var(--accent-wash);
    }
    .disc {
      display: inline-block;
      min-width: 1.9rem;
      border-radius: 1rem;
      line-height: 1.9rem;
      text-align: center;
    }
    .leading {
      background: var(--gold);
      color: var(--navy);
    }
    /* On a phone the names need that column's room. */
    @media (width <= 26rem) {
      .record {
        display: none;
      }
    }
    @media (width > 26rem) {
      .record-in-words {
        display: none;
      }
    }
    abbr {
      text-decoration: none;
    }
  `,
  host: { class: 'card' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsTable {
  protected readonly t = injectTranslator();
  readonly standings = input.required<PublicStanding[]>();
  readonly label = input.required<string>();
  readonly livePoints = input.required<ReadonlyMap<string, number>>();
  readonly includes = input.required<(row: PublicStanding) => boolean>();
  /** The name of the stage that teams advance to. */
  readonly goesOnToMessage = input<Message | null>();
  /** Whether a later stage has begun. */
  readonly over = input(false);
  readonly marked = input<readonly string[]>([]);
  readonly target = input<string | null>(null);

  protected readonly address = inject(Address);
  protected readonly adjustmentWords = adjustmentWords;
  protected readonly onwardWords = onwardWords;
  protected readonly recordWords = recordWords;
  protected readonly winsLossesTies = winsLossesTies;
  protected readonly rows = computed(() =>
    this.standings()
      .map((row, index, all) => {
        // A gap in points explains itself, and so does a table in which nobody has played.
        const played = row.wins + row.draws + row.losses > 0;
        const plain = row.rank !== null && (row.separatedBy === 'points' || !played);
        const leading = played && row.rank !== null && row.rank <= 3;
        return {
          ...row,
          leading,
          why: plain || row.unranked ? '' : this.t(whyHere(row, all[index - 1])),
          onward: optionalMessage(
            { goesOnTo: row.goesOnTo, goesOnToMessage: this.goesOnToMessage() },
            'goesOnTo',
          ),
        };
      })
      .filter(this.includes()),
  );
}
