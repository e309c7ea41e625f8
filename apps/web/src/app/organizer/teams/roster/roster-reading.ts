import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Contact, RosterPreview } from '@plunge/contracts';
import { allOf, messagesOf, msg, type Message, type Translator } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';

/** Enough to check a reading by, and few enough to draw between two keystrokes. */
const ROWS_SHOWN = 300;

@Component({
  selector: 'pc-roster-reading',
  template: `
    <section class="stack tight" [attr.aria-label]="t('roster.reading')">
      <p role="status">
        <strong class="display">{{ summary() }}</strong>
      </p>
      <p class="soft small">
        @if (fromFile()) {
          {{ t.field(roster().reading, 'format') }}.
        }
        @if (roster().reading.headerRow; as row) {
          {{ t('roster.headerRow', { row }) }}
        }
      </p>
      @for (warning of warnings(); track $index) {
        <p class="notice warn">{{ t(warning) }}</p>
      }
      @if (rows().length) {
        <div class="rows" tabindex="0" role="group" [attr.aria-label]="t('roster.rows')">
          <table class="table small">
            <thead>
              <tr>
                <th class="number">{{ t('roster.row') }}</th>
                @for (field of fields(); track field.header) {
                  <th>{{ t(field.header) }}</th>
                }
                @if (playerCount()) {
                  <th>{{ t('roster.players') }}</th>
                }
              </tr>
            </thead>
            <tbody>
              @for (team of rows(); track $index) {
                <tr>
                  <td class="number soft">{{ team.row }}</td>
                  @for (field of fields(); track field.header) {
                    <td>{{ field.text(team, t) }}</td>
                  }
                  @if (playerCount()) {
                    <td>
                      <div class="players">
                        <span class="soft">{{ team.players.length }}</span>
                        <ul class="plain-list">
                          @for (player of team.players; track $index) {
                            <li>{{ player }}</li>
                          }
                        </ul>
                      </div>
                    </td>
                  }
                </tr>
              }
            </tbody>
          </table>
        </div>
      }
      @if (roster().teams.length - rows().length; as more) {
        <p class="soft small">{{ t('roster.moreRows', { count: more }) }}</p>
      }
    </section>
  `,
  styles: `
    .rows {
      max-height: 15rem;
      overflow: auto;
      border: 1px solid var(--line);
      border-radius: var(--radius);
    }
    thead th {
      position: sticky;
      top: 0;
      background: var(--well);
    }
    .number {
      width: 3rem;
    }
    .players {
      display: flex;
      align-items: baseline;
      gap: 0.5rem;
    }
    ul {
      display: flex;
      flex-wrap: wrap;
      gap: 0.25rem;
    }
    li {
      padding: 0 0.45rem;
      border: 1px solid var(--line-strong);
      border-radius: var(--radius);
      background: var(--well);
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RosterReading {
  readonly roster = input.required<RosterPreview>();
  readonly fromFile = input.required<boolean>();
  /** The division that each team will get in an event that exists. A new event's unnamed one is Open. */
  readonly divisions = input<readonly (Message | undefined)[]>();

  protected readonly t = injectTranslator();
  private readonly teams = computed(() => {
    const [{ teams }, divisions] = [this.roster(), this.divisions()];
    const unnamed = teams.some(({ division }) => division !== '') ? this.t('names.defaultDivision') : '';
    return teams.map((team, index) => {
      const given = divisions?.[index];
      return { ...team, division: given ? this.t(given) : team.division || (divisions ? '' : unnamed) };
    });
  });
  protected readonly warnings = computed(() => messagesOf(this.roster(), 'warnings'));
  protected readonly playerCount = computed(() =>
    this.teams().reduce((sum, { players }) => sum + players.length, 0),
  );
  protected readonly rows = computed(() => this.teams().slice(0, ROWS_SHOWN));
  protected readonly fields = computed(() =>
    FIELDS.filter(({ text }) => this.teams().some((team) => text(team, this.t) !== '')),
  );
  protected readonly summary = computed(() => {
    const teams = this.teams();
    const schools = new Set(teams.flatMap((team) => team.schools.map(nameKey))).size;
    const divisions = new Set(teams.map((team) => team.division)).size;
    return this.t(
      allOf([
        msg('common.teams', { count: teams.length }),
        ...(this.playerCount() > 0 ? [msg('roster.playerCount', { count: this.playerCount() })] : []),
        ...(schools > 0 ? [msg('roster.schoolCount', { count: schools })] : []),
        ...(divisions > 1 ? [msg('roster.divisionCount', { count: divisions })] : []),
      ]),
    );
  });
}

function listed(coaches: readonly Contact[] | undefined, field: keyof Contact): string {
  return coaches?.flatMap((coach) => coach[field] || []).join('; ') ?? '';
}

const FIELDS: { header: Message; text: (team: RosterPreview['teams'][number], t: Translator) => string }[] = [
  { header: msg('roster.team'), text: ({ name }) => name },
  { header: msg('roster.school'), text: ({ schools }) => schools.join('; ') },
  { header: msg('roster.division'), text: ({ division }) => division },
  { header: msg('roster.coach'), text: ({ coaches }) => listed(coaches, 'name') },
  { header: msg('roster.coachEmail'), text: ({ coaches }) => listed(coaches, 'email') },
  { header: msg('roster.coachPhone'), text: ({ coaches }) => listed(coaches, 'phone') },
  {
    header: msg('roster.status'),
    text: ({ status }, t) => (status === 'expected' ? '' : t(`roster.status.${status}`)),
  },
];
