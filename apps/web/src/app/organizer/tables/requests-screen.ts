import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { FormsModule } from '@angular/forms';
import type { FixedTableChoice, NewForbiddenPair } from '@plunge/contracts';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { injectTranslator } from '../../ui/language';
import { RequestChoice } from './request-choice';

/** Access needs, forbidden pairs and fixed tables. */
@Component({
  selector: 'pc-requests-screen',
  imports: [FormsModule, Refusal, RequestChoice],
  templateUrl: './requests-screen.html',
  styles: `
    li {
      padding-block: 0.25rem;
      border-top: 1px solid var(--line);
    }
    .fields {
      grid-template-columns: repeat(auto-fit, minmax(min(11rem, 100%), 1fr));
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RequestsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly parting = new Attempt();
  protected readonly fixing = new Attempt();
  protected readonly one = signal('');
  protected readonly other = signal('');
  protected readonly team = signal('');
  protected readonly table = signal('');

  protected readonly teams = computed(() =>
    this.event
      .teams()
      .filter(({ status }) => status !== 'withdrawn')
      .sort((x, y) => x.name.localeCompare(y.name, 'en', { numeric: true })),
  );
  protected readonly withNeeds = computed(() => this.teams().filter(({ accessNeed }) => accessNeed));
  protected readonly rivals = computed(() => {
    const one = this.event.team(this.one());
    return this.teams().filter(({ id, divisionId }) => id !== one?.id && divisionId === one?.divisionId);
  });
  protected readonly tables = computed(() =>
    this.event
      .tables()
      .filter(({ inUse }) => inUse)
      .map(({ id, number }) => ({ id, name: this.t('common.table', { number }) })),
  );

  protected async forbid(): Promise<void> {
    const pair: NewForbiddenPair = { teamIds: [this.one(), this.other()] };
    if (await this.parting.run(() => this.event.ask('POST ~/forbidden-pairs', { body: pair })))
      this.other.set('');
  }

  protected allow(pairId: string): void {
    void this.parting.run(() => this.event.ask('DELETE ~/forbidden-pairs/{pairId}', { pairId }));
  }

  protected async fix(teamId: string, tableId: string | null): Promise<void> {
    const choice: FixedTableChoice = { tableId };
    if (
      await this.fixing.run(() =>
        this.event.ask('PUT ~/teams/{teamId}/fixed-table', { teamId, body: choice }),
      )
    )
      this.team.set('');
  }
}
