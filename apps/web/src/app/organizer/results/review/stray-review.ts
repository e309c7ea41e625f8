import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import type { StraySheet } from '@plunge/contracts';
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
      Table {{ event.tableNumber(stray().tableId) }}, round {{ sheet.round }}: {{ sheet.teams.a.name }} and
      {{ sheet.teams.b.name }}
    </h2>
    <p class="notice warn">
      A phone sent this sheet for a match that the desk does not have, as happens after going back to an older
      copy of the event.
      {{
        stray().matchId
          ? 'The same two teams meet in that round.'
          : 'To count it, first publish that round with these two teams at one table.'
      }}
    </p>
    <div class="halves">
      @for (account of accounts(); track account.sheet.id) {
        <pc-sheet-card heading="The phone's sheet" [account]="account">
          @if (stray().matchId; as matchId) {
            <button
              type="button"
              class="button primary"
              [attr.aria-disabled]="attempt.busy()"
              (click)="count(matchId)"
            >
              Count it for their match
            </button>
          }
          <button type="button" class="button" [attr.aria-disabled]="attempt.busy()" (click)="setAside()">
            Set it aside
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
  readonly stray = input.required<StraySheet>();

  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  protected readonly ruling = signal<NamedProposal | undefined>(undefined);
  protected readonly accounts = computed(() => compareSheets([this.stray().sheet]));

  protected count(matchId: string): void {
    this.ruling.set({
      heading: 'Count it for their match',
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
