import { ChangeDetectionStrategy, Component, computed, inject, input, numberAttribute } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { combineLatest, map, startWith, switchMap } from 'rxjs';
import { Live } from '../../connection/live';
import { OpenEvent } from '../event/open-event';
import { TableGrid } from '../match/table-grid';
import { RoundTrail } from './round-trail';

@Component({
  selector: 'pc-earlier-round-screen',
  imports: [RoundTrail, RouterLink, TableGrid],
  template: `
    <pc-round-trail [showing]="number()" />
    <div class="row spread">
      <div class="stack tight grow">
        <h1>Round {{ number() }}</h1>
        <p class="soft">
          {{
            roundIds().length
              ? 'Choose a table to correct its result. You see what that changes before it is saved.'
              : 'This round has not been published.'
          }}
        </p>
      </div>
      <a class="button primary" [routerLink]="event.link('round')">Back to the current round</a>
    </div>
    @if (matches().length) {
      <pc-table-grid heading="Tables" [matches]="matches()" />
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EarlierRoundScreen {
  readonly number = input.required({ transform: numberAttribute });

  private readonly live = inject(Live);
  protected readonly event = inject(OpenEvent);

  protected readonly roundIds = computed(
    () =>
      this.event
        .divisions()
        .flatMap(({ stages }) => stages.flatMap(({ rounds }) => rounds))
        .filter(({ number, published }) => published && number === this.number())
        .map(({ id }) => id),
    { equal: (one, other) => one.join() === other.join() },
  );

  protected readonly matches = toSignal(
    toObservable(this.roundIds).pipe(
      switchMap((ids) =>
        combineLatest(
          ids.map((roundId) =>
            this.live.watch('desk/{eventId}/rounds/{roundId}', { eventId: this.event.id(), roundId }),
          ),
        ).pipe(startWith([])),
      ),
      map((updates) => updates.flatMap(({ snapshot }) => snapshot?.matches ?? [])),
    ),
    { initialValue: [] },
  );
}
