import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { StraySheet } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { injectTranslator } from '../../../ui/language';
import { ConfirmCorrection, type NamedProposal } from '../corrections/confirm-correction';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { SheetCard } from './sheet-card';
import { compareSheets } from './sheet-lines';

@Component({
  selector: 'pc-stray-review',
  imports: [ConfirmCorrection, Refusal, SheetCard],
  template: `
    @let sheet = stray().sheet;
    <h2 class="name">
      {{
        t('results.review.heading', {
          table: event.tableNumber(stray().tableId) ?? '',
          round: sheet.round,
          one: sheet.teams.a.name,
          other: sheet.teams.b.name,
        })
      }}
    </h2>
    <p class="notice warn">
      {{ t('results.review.stray') }}
      {{ stray().matchId ? t('results.review.sameTeams') : t('results.review.publishFirst') }}
    </p>
    <div class="halves">
      @for (account of accounts(); track account.sheet.id) {
        <pc-sheet-card [heading]="t('results.review.phoneSheet')" [account]="account">
          @if (stray().matchId; as matchId) {
            <button
              type="button"
              class="button primary"
              [attr.aria-disabled]="attempt.busy()"
              (click)="count(matchId)"
            >
              {{ t('results.review.countStray') }}
            </button>
          }
          <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="setAside()">
            {{ t('results.review.setAside') }}
          </button>
        </pc-sheet-card>
      }
    </div>
    <pc-refusal [of]="attempt" />
    @if (ruling(); as proposal) {
      <pc-confirm-correction [proposal]="proposal" (closed)="ruling.set(undefined)" />
    }
  `,
  host: { class: 'card stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StrayReview {
  protected readonly t = injectTranslator();
  readonly stray = input.required<StraySheet>();

  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly ruling = signal<NamedProposal | undefined>(undefined);
  protected readonly accounts = computed(() => compareSheets([this.stray().sheet]));

  protected count(matchId: string): void {
    this.ruling.set({
      heading: msg('results.review.countStray'),
      route: 'POST ~/sheets/{sheetId}/review',
      sheetId: this.stray().sheet.id,
      body: { matchId },
    });
  }

  protected setAside(): void {
    void this.attempt.run(() =>
      this.event.ask('POST ~/sheets/{sheetId}/review', {
        sheetId: this.stray().sheet.id,
        body: { matchId: null },
      }),
    );
  }
}
