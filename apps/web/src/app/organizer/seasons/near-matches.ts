import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskSeason } from '@plunge/contracts';
import { request } from '../../connection/http';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { spelling } from './member-words';
import { OpenSeason, referenceTo } from './open-season';

type Suggestion = DeskSeason['suggestions'][number];

/** More would push the standings off the screen. The next ones take the place of those that are answered. */
const AT_A_TIME = 3;

/** Asks about teams and schools that are spelled almost alike. */
@Component({
  selector: 'pc-near-matches',
  imports: [Refusal],
  template: `
    @for (each of shown(); track each.one.eventId + each.one.id + each.other.eventId + each.other.id) {
      <div class="notice warn row" role="group" [attr.aria-labelledby]="'near-' + $index">
        <p class="grow" [id]="'near-' + $index">
          <strong>{{ t(each.kind === 'team' ? 'season-desk.sameTeam' : 'season-desk.sameSchool') }}</strong>
          @for (member of [each.one, each.other]; track $index) {
            &ngsp;<span>{{
              t('season-desk.inEvent', { name: spelling(member), event: season.eventName(member.eventId) })
            }}</span>
          }
        </p>
        <div class="row tight">
          <button type="button" class="button compact" (click)="answer('joins', each)">
            {{ t('season-desk.yesJoin') }}
          </button>
          <button type="button" class="button compact" (click)="answer('dismissals', each)">
            {{ t('season-desk.noKeepApart') }}
          </button>
        </div>
      </div>
    }
    <pc-refusal [of]="answering" />
  `,
  styles: `
    span {
      display: block;
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NearMatches {
  readonly suggestions = input.required<Suggestion[]>();

  protected readonly t = injectTranslator();
  protected readonly season = inject(OpenSeason);
  protected readonly spelling = spelling;
  /** Teams wait until the schools are settled, which may answer for them. */
  protected readonly shown = computed(() =>
    this.suggestions()
      .filter(({ kind }, _, [first]) => kind === first?.kind)
      .slice(0, AT_A_TIME),
  );
  protected readonly answering = new Attempt();

  protected answer(how: 'joins' | 'dismissals', { kind, one, other }: Suggestion): void {
    const body = { kind, one: referenceTo(one), other: referenceTo(other) };
    void this.season.change(this.answering, (seasonId) =>
      request(`POST seasons/{seasonId}/${how}`, { seasonId, body }),
    );
  }
}
