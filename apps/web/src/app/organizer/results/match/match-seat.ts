import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { DeskMatch } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { PairingReasons } from './pairing-reasons';

/** For a published match: what is wrong with its seat, the way to another table, and why it was paired. */
@Component({
  selector: 'pc-match-seat',
  imports: [PairingReasons, Refusal],
  template: `
    @for (rule of broken(); track $index) {
      <p class="notice warn">{{ t.field(rule, 'message') }}</p>
    }
    @if (!match().result) {
      <details #moving (toggle)="movingOpen.set(moving.open)">
        <summary>{{ t('results.moveTable') }}</summary>
        @if (movingOpen()) {
          <div class="stack tight">
            <div class="row">
              <select #choice class="grow" [attr.aria-label]="t('results.newTable')">
                @for (place of places(); track place.key) {
                  <option [value]="place.key">{{ t(place.label) }}</option>
                }
              </select>
              <button
                type="button"
                class="button"
                [attr.aria-disabled]="attempt.busy()"
                (click)="move(choice.value)"
              >
                {{ t('results.moveMatch') }}
              </button>
            </div>
            <p class="soft small">
              {{ t('results.moveHint') }}
            </p>
            <p role="status">
              @if (moved(); as where) {
                {{ t('results.moved', { where }) }}
              }
            </p>
            <pc-refusal [of]="attempt" />
          </div>
        }
      </details>
    }
    <details #why (toggle)="whyOpen.set(why.open)">
      <summary>{{ t('results.whyPairing') }}</summary>
      @if (whyOpen()) {
        <pc-pairing-reasons [matchId]="match().id" />
      }
    </details>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchSeat {
  protected readonly t = injectTranslator();
  readonly match = input.required<DeskMatch>();

  private readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly movingOpen = signal(false);
  protected readonly whyOpen = signal(false);
  protected readonly moved = signal<Message | undefined>(undefined);
  private readonly round = computed(() => this.event.round(this.match().roundId));
  protected readonly broken = computed(
    () => this.round()?.brokenRules.filter(({ teamId }) => teamId === this.match().a) ?? [],
  );

  /** Free tables first. Where tables are limited, one new wave is on offer too. */
  protected readonly places = computed(() => {
    const now = this.round()?.wave ?? 1;
    const others = this.event.matches().flatMap((other) => {
      const round = this.event.round(other.roundId);
      if (!round?.published || other.result || other.b === null) return [];
      return { ...other, wave: other.wave <= round.wave ? now : other.wave };
    });
    const last =
      Math.max(now, ...others.map(({ wave }) => wave)) + (this.event.details()?.tablesLimited ? 1 : 0);
    const holders = new Map(others.map((other) => [`${other.tableId} ${other.wave}`, other]));
    const tables = this.event.tables().filter(({ inUse }) => inUse);
    return Array.from({ length: last - now + 1 }, (_, index) => now + index)
      .flatMap((wave) =>
        tables.map(({ id, number }) => {
          const key = `${id} ${wave}`;
          const holder = holders.get(key);
          const where =
            last > 1 ? msg('results.tableInWave', { number, wave }) : msg('common.table', { number });
          const label = holder
            ? msg('results.swapWith', {
                where,
                one: this.event.teamName(holder.a),
                other: this.event.teamName(holder.b),
              })
            : msg('results.tableFree', { where });
          // A table that is finishing an earlier wave keeps that wave's clock.
          const move = { tableId: id, wave: wave === now ? Math.min(now, this.match().wave) : wave };
          return { key, holder, where, label, move };
        }),
      )
      .filter(({ holder }) => holder?.id !== this.match().id)
      .sort((one, other) => Number(!!one.holder) - Number(!!other.holder));
  });

  protected async move(key: string): Promise<void> {
    const place = this.places().find((each) => each.key === key);
    if (!place) return;
    const done = await this.attempt.run(() =>
      this.event.ask('POST ~/matches/{matchId}/move', { matchId: this.match().id, body: place.move }),
    );
    this.moved.set(done ? place.where : undefined);
  }
}
