import { ChangeDetectionStrategy, Component, computed, input, output, signal } from '@angular/core';
import type { PublicSeason, SeasonSchool, SeasonTeam } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { injectTranslator } from '../language';
import { winsLossesTies } from '../standing-words';
import { schoolReason, teamReason, teamRule, type Reason } from './season-words';

export type SeasonRow = SeasonTeam | SeasonSchool;

const SCHOOLS = '';
/** A list this long gets a box to find a name. */
const LONG_LIST = 15;

/** A season's table for each division and for the schools. A row opens to show what each event gave it. */
@Component({
  selector: 'pc-season-standings',
  templateUrl: './season-standings.html',
  styleUrl: './season-standings.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeasonStandings {
  readonly season = input.required<PublicSeason>();
  /** The words on a button in each open row, if there is to be one. */
  readonly action = input('');
  readonly acted = output<SeasonRow>();

  protected readonly t = injectTranslator();
  protected readonly winsLossesTies = winsLossesTies;
  protected readonly chosen = signal<string | undefined>(undefined);
  protected readonly sought = signal('');
  protected readonly opened = signal<readonly string[]>([]);

  protected readonly tabs = computed(() => {
    const season = this.season();
    const ofTeams = season.divisions.map((division) => ({
      key: division.name,
      label: season.divisions.length > 1 ? this.t.field(division, 'name') : this.t('season.teams'),
      column: msg('season.team'),
      rule: teamRule(season),
      rows: division.teams,
    }));
    const ofSchools = {
      key: SCHOOLS,
      label: this.t('season.schools'),
      column: msg('season.school'),
      rule: msg('season.schoolTeams', { count: season.schoolTeams }),
      rows: season.schools,
    };
    return season.schools.length > 0 ? [...ofTeams, ofSchools] : ofTeams;
  });
  protected readonly tab = computed(
    () => this.tabs().find(({ key }) => key === this.chosen()) ?? this.tabs().at(0),
  );
  protected readonly isLong = computed(() => (this.tab()?.rows.length ?? 0) > LONG_LIST);
  protected readonly isCut = computed(() => this.tab()?.rows.some(({ points }) => points === null));
  protected readonly lines = computed(() => {
    const sought = this.isLong() ? nameKey(this.sought()) : '';
    return (this.tab()?.rows ?? [])
      .map((row) => {
        const schools = 'schools' in row ? row.schools.join('; ') : '';
        return { row, schools, key: JSON.stringify([this.tab()?.key, row.name, schools]) };
      })
      .filter(({ row, schools }) => nameKey(`${row.name} ${schools}`).includes(sought));
  });

  protected toggle(key: string): void {
    this.opened.update((keys) => (keys.includes(key) ? keys.filter((each) => each !== key) : [...keys, key]));
  }

  protected reasonsFor(row: SeasonRow): Reason[] {
    return 'schools' in row ? row.results.map(teamReason) : row.results.map(schoolReason);
  }
}
