import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import type { Approvals } from '@plunge/contracts';
import { injectTranslator } from '../../../ui/language';
import { finder } from '../../../ui/name-search';
import { READY_COMPLIMENTS } from '../../../ui/ready-compliments';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';
import { teamCompliments } from '../team-compliments';
import { ComplimentCard } from './compliment-card';

const MAX_SHOWN = 60;

/** Whether a monitor only picked it from the phone's list, so that it needs no reading. */
function isReadyMade(text: string): boolean {
  return READY_COMPLIMENTS.reduce((rest, words) => rest.replace(words, ''), text).trim() === '';
}

@Component({
  selector: 'pc-compliments-screen',
  imports: [ComplimentCard, Refusal],
  template: `
    <div class="row">
      <div class="grow">
        <h1>{{ t('frame.screen.compliments') }}</h1>
        <p class="soft">
          {{ t('awards.compliments.help') }}
          {{ t('awards.compliments.count', { approved: approved(), teams: teams().length }) }}
        </p>
      </div>
      <input
        #find
        type="search"
        class="find"
        [attr.aria-label]="t('awards.findTeam')"
        [placeholder]="t('awards.findTeam')"
        (input)="sought.set(find.value)"
      />
      @if (quick().length) {
        <button
          type="button"
          class="button primary"
          [attr.aria-disabled]="attempt.busy()"
          (click)="approveQuick()"
        >
          {{ t('awards.compliments.approveReady', { count: quick().length }) }}
        </button>
      }
    </div>
    <pc-refusal [of]="attempt" />
    <div class="halves">
      @for (team of shown(); track team.id) {
        <pc-compliment-card [teamId]="team.id" [approved]="team.approved" [offered]="team.offered" />
      }
    </div>
    @if (matching().length > shown().length) {
      <button type="button" class="button" (click)="showMore()">
        {{ t('awards.compliments.showMore') }}
      </button>
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ComplimentsScreen {
  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly compliments = teamCompliments();
  protected readonly attempt = new Attempt();
  protected readonly sought = signal('');
  private readonly most = signal(MAX_SHOWN);

  protected readonly teams = computed(() =>
    this.event.teams().flatMap(({ id, name }) => {
      const compliments = this.compliments()?.teams[id];
      return compliments ? { id, name, ...compliments } : [];
    }),
  );
  protected readonly approved = computed(() => this.teams().filter(({ approved }) => approved).length);
  protected readonly matching = computed(() => {
    const matches = finder(this.sought());
    return this.teams().filter(({ name }) => matches([name]));
  });
  protected readonly shown = computed(() => this.matching().slice(0, this.most()));
  protected readonly quick = computed(() =>
    this.teams().flatMap(({ id, approved, offered }) => {
      const compliment = offered.find(isReadyMade);
      return compliment && !approved ? { teamId: id, compliment } : [];
    }),
  );

  protected showMore(): void {
    this.most.update((most) => most + MAX_SHOWN);
  }

  protected approveQuick(): void {
    const body: Approvals = { approvals: this.quick() };
    void this.attempt.run(() => this.event.ask('PUT ~/compliments', { body }));
  }
}
