import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { FinalCandidate, FinalList } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';

const TONES: Record<FinalCandidate['status'], string> = {
  qualified: 'good',
  tied: 'warn',
  already: 'plain',
  declined: 'bad',
  next: 'plain',
};

/** The top of one division, in one event or in the season, with who goes on and why not. */
@Component({
  selector: 'pc-qualifier-list',
  template: `
    <h3 class="name">{{ title() }}</h3>
    @if (list().tiedPlaces; as count) {
      <p class="notice" [class.warn]="list().openPlaces > 0">{{ t('finals.tie', { count }) }}</p>
    }
    <ul class="plain-list">
      @for (team of list().teams; track team.id) {
        <li>
          <span class="display">{{ team.rank }}</span>
          <div class="name">
            <strong>{{ team.name }}</strong>&ngsp;<span class="soft small">{{ team.schools.join(', ') }}</span
            >&ngsp;
            <span class="badge" [class]="tones[team.status]">{{
              t('finals.status', { status: team.status })
            }}</span>
          </div>
          <div class="boxes">
            @if (team.atCut) {
              <label class="choice">
                <input
                  type="checkbox"
                  [attr.aria-label]="t('finals.goesLabel', { team: team.name })"
                  [checked]="team.status === 'qualified'"
                  (change)="chosen.emit(team.id)"
                />
                <span>{{ t('finals.goes') }}</span>
              </label>
            }
            @if (team.status !== 'already' && team.status !== 'next') {
              <label class="choice">
                <input
                  type="checkbox"
                  [attr.aria-label]="t('finals.declinesLabel', { team: team.name })"
                  [checked]="team.status === 'declined'"
                  (change)="declined.emit(team.id)"
                />
                <span>{{ t('finals.declines') }}</span>
              </label>
            }
          </div>
        </li>
      }
    </ul>
  `,
  styles: `
    li {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 0 0.6rem;
      padding-block: 0.3rem;
      border-top: 1px solid var(--line);

      > .name {
        flex: 1 1 9rem;
      }
    }
    .boxes {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.75rem;
      margin-left: auto;
    }
    .choice {
      min-height: 1.75rem;
      padding-block: 0;
    }
  `,
  host: { class: 'stack tight', role: 'group', '[attr.aria-label]': 'title()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class QualifierList {
  readonly list = input.required<FinalList>();
  readonly namesDivision = input.required<boolean>();
  readonly declined = output<string>();
  readonly chosen = output<string>();

  protected readonly t = injectTranslator();
  protected readonly tones = TONES;
  protected readonly title = computed(() => {
    const list = this.list();
    const source = list.event ?? this.t('finals.seasonStandings');
    return this.namesDivision() ? `${source} · ${this.t.field(list, 'division')}` : source;
  });
}
