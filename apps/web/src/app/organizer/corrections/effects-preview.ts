import { ChangeDetectionStrategy, Component, computed, inject, input, model } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { Effects } from '@plunge/contracts';
import { catchError, of, switchMap, timer } from 'rxjs';
import { OpenEvent } from '../event/open-event';
import { counted } from '../../ui/wording';

/** A request that could be saved, by its path below the event's. */
export interface Proposal {
  path: string;
  body: object;
}

export type BracketChoice = 'stand' | 'replay';

const TYPING_PAUSE_MS = 200;
const ROWS_SHOWN = 6;

/** What a correction would do to the standings and brackets, worked out by the server as the organizer types. */
@Component({
  selector: 'pc-effects-preview',
  template: `
    <section class="stack tight" aria-label="What this changes" aria-live="polite">
      @if (effects(); as effects) {
        <h3>What this changes</h3>
        @if (rows().length) {
          <table class="table small">
            <thead>
              <tr>
                <th>Team</th>
                <th class="number">Points</th>
                <th class="number">Rank</th>
              </tr>
            </thead>
            <tbody>
              @for (row of rows(); track $index) {
                <tr>
                  <th scope="row" class="name">{{ event.teamName(row.teamId) }}</th>
                  <td class="number">{{ shift(row.before.points, row.after.points) }}</td>
                  <td class="number">{{ shift(row.before.rank, row.after.rank) }}</td>
                </tr>
              }
            </tbody>
          </table>
          @if (others(); as others) {
            <p class="soft small">And smaller moves for {{ others }}.</p>
          }
        } @else if (!effects.brackets.length) {
          <p class="soft">Nobody's points or rank.</p>
        }
        @for (line of effects.brackets; track $index) {
          <p class="notice">{{ line }}</p>
        }
        @if (effects.needsChoice || bracket()) {
          <fieldset>
            <legend>A later match is already published</legend>
            @for (choice of choices; track choice.value) {
              <label class="choice">
                <input
                  type="radio"
                  name="bracket"
                  required
                  [checked]="bracket() === choice.value"
                  (change)="bracket.set(choice.value)"
                />
                <span
                  >{{ choice.label }}<small class="soft">{{ choice.effect }}</small></span
                >
              </label>
            }
          </fieldset>
        }
      }
    </section>
  `,
  styles: `
    .table :is(th, td) {
      padding-block: 0.25rem;
    }
  `,
  host: { '[hidden]': '!effects()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EffectsPreview {
  /** Undefined while the form is not filled in far enough to say. */
  readonly proposal = input.required<Proposal | undefined>();
  readonly bracket = model<BracketChoice | undefined>();

  protected readonly event = inject(OpenEvent);
  protected readonly choices = [
    {
      value: 'stand',
      label: 'Let the bracket stand',
      effect: 'The score is put right, and the later matches go on as they are.',
    },
    {
      value: 'replay',
      label: 'Replay from there',
      effect: 'The later matches are played again. Their results stay in the history.',
    },
  ] as const;

  protected readonly effects = toSignal(
    toObservable(this.proposal).pipe(
      switchMap((proposal) =>
        proposal
          ? timer(TYPING_PAUSE_MS).pipe(
              switchMap(() => this.event.ask<Effects>('POST', `${proposal.path}/preview`, proposal.body)),
              // Saving gives the same refusal, with its words, once the organizer has finished typing.
              catchError(() => of(undefined)),
            )
          : of(undefined),
      ),
    ),
  );

  /** Teams whose points change come first: the rest only move because of them. */
  protected readonly rows = computed(() => {
    const change = ({ before, after }: Effects['standings'][number]): number =>
      Math.abs(after.points - before.points);
    return (this.effects()?.standings ?? [])
      .toSorted((one, other) => change(other) - change(one))
      .slice(0, ROWS_SHOWN);
  });
  protected readonly others = computed(() => {
    const count = (this.effects()?.standings.length ?? 0) - ROWS_SHOWN;
    return count > 0 ? counted(count, 'other team') : undefined;
  });

  protected shift(before: number | null, after: number | null): string {
    return before === after ? `${after ?? '–'}` : `${before ?? '–'} → ${after ?? '–'}`;
  }
}
