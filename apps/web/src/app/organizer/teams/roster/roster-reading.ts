import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { RosterPreview } from '@plunge/contracts';
import { nameKey } from '@plunge/tournament';
import { counted, listed } from '../../../ui/wording';

/** Enough to check a reading by, and few enough to draw between two keystrokes. */
const ROWS_SHOWN = 300;

@Component({
  selector: 'pc-roster-reading',
  template: `
    <section class="stack tight" aria-label="How it was read">
      <p role="status">
        <strong class="display">{{ summary() }}</strong>
      </p>
      <p class="soft small">
        @if (fromFile()) {
          {{ roster().reading.format }}.
        }
        @if (roster().reading.headerRow; as row) {
          Headers in row {{ row }}.
        }
      </p>
      @for (warning of roster().warnings; track $index) {
        <p class="notice warn">{{ warning }}</p>
      }
      @if (rows().length) {
        <div class="rows" tabindex="0" role="group" aria-label="The rows read">
          <table class="table small">
            <thead>
              <tr>
                <th class="number">Row</th>
                @for (field of fields(); track field.header) {
                  <th>{{ field.header }}</th>
                }
                @if (playerCount()) {
                  <th>Players</th>
                }
              </tr>
            </thead>
            <tbody>
              @for (team of rows(); track $index) {
                <tr>
                  <td class="number soft">{{ team.row }}</td>
                  @for (field of fields(); track field.header) {
                    <td>{{ field.text(team) }}</td>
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
        <p class="soft small">And {{ more }} more.</p>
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
  readonly divisions = input<readonly string[]>();

  private readonly teams = computed(() => {
    const [{ teams }, divisions] = [this.roster(), this.divisions()];
    const unnamed = teams.some(({ division }) => division !== '') ? 'Open' : '';
    return teams.map((team, index) => ({
      ...team,
      division: divisions ? (divisions[index] ?? team.division) : team.division || unnamed,
    }));
  });
  protected readonly playerCount = computed(() =>
    this.teams().reduce((sum, { players }) => sum + players.length, 0),
  );
  protected readonly rows = computed(() => this.teams().slice(0, ROWS_SHOWN));
  protected readonly fields = computed(() =>
    FIELDS.filter(({ text }) => this.teams().some((team) => text(team) !== '')),
  );
  protected readonly summary = computed(() => {
    const teams = this.teams();
    const schools = new Set(teams.flatMap((team) => team.schools.map(nameKey))).size;
    const divisions = new Set(teams.map((team) => team.division)).size;
    return listed([
      counted(teams.length, 'team'),
      ...(this.playerCount() > 0 ? [counted(this.playerCount(), 'player')] : []),
      ...(schools > 0 ? [counted(schools, 'school')] : []),
      ...(divisions > 1 ? [counted(divisions, 'division')] : []),
    ]);
  });
}

const FIELDS: { header: string; text: (team: RosterPreview['teams'][number]) => string }[] = [
  { header: 'Team', text: ({ name }) => name },
  { header: 'School', text: ({ schools }) => schools.join('; ') },
  { header: 'Division', text: ({ division }) => division },
  { header: 'Status', text: ({ status }) => (status === 'expected' ? '' : status) },
];
