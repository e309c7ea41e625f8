import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { nameKey } from '@plunge/tournament';
import { cachedTopic } from '../connection/snapshot-cache';
import { injectTranslator } from '../ui/language';
import { tableTitle } from '../ui/round-words';
import { Address } from './address';
import { HiddenNote } from './hidden-note';
import { Opening } from './opening';
import { StandingsTable } from './standings-table';
import { Following } from './team/following';
import { isOfSchool, schoolsOf } from './team/schools';
import { recordWords } from './team/team-words';
import { WatchedEvent } from './watched-event';

const PLACES_SHOWN = 8;

/** A division's tables, whole or for one school. */
@Component({
  selector: 'pc-standings-view',
  imports: [HiddenNote, Opening, StandingsTable],
  template: `
    @if (view()?.hidden) {
      <pc-hidden-note>{{ t('spectator.standingsBefore') }}</pc-hidden-note>
    }
    @if (places().length > 0 || unplaced().length > 0) {
      <section class="card stack tight" [attr.aria-label]="t('spectator.places')">
        <h2>{{ t('spectator.places') }}</h2>
        @for (row of places(); track row.id) {
          <p class="name">
            <span class="display place">{{ t('common.ordinal', { place: row.place }) }}</span>&ngsp;
            <a class="team" [href]="address.to({ team: row.id })" [attr.target]="target()">{{ row.name }}</a>
          </p>
        }
        @if (unplaced().length > 0) {
          <h3 class="eyebrow">{{ t('standings.others') }}</h3>
          @for (row of unplaced(); track row.id) {
            <p class="name">
              <a class="team" [href]="address.to({ team: row.id })" [attr.target]="target()">{{
                row.name
              }}</a>&ngsp;
              <small class="soft">{{ t(recordWords(row)) }}</small>
            </p>
          }
        }
      </section>
    }
    @if (!embedded() && schools().length > 1) {
      <label class="row no-print">
        <span class="eyebrow">{{ t('spectator.school') }}</span>
        <select #chosen (change)="address.go(address.to({ view: 'standings', school: chosen.value }))">
          <option value="">{{ t('spectator.allSchools') }}</option>
          @for (each of schools(); track each) {
            <option [value]="each" [selected]="nameKey(each) === nameKey(school())">{{ each }}</option>
          }
        </select>
      </label>
    }
    @for (table of tables(); track $index) {
      @if (table.title) {
        <h2 class="name">{{ table.title }}</h2>
      }
      <pc-standings-table
        [standings]="table.standings"
        [label]="table.title ? t('spectator.standingsOf', { title: table.title }) : t('spectator.standings')"
        [includes]="includes()"
        [goesOnToMessage]="table.goesOnToMessage"
        [over]="table.over"
        [livePoints]="table.over ? none : livePoints()"
        [marked]="following.list().teams"
        [target]="target()"
      />
    } @empty {
      @if (!view()) {
        <pc-opening />
      } @else if (places().length + unplaced().length === 0 && !view()?.hidden) {
        <p class="empty">{{ emptyWords() }}</p>
      }
    }
  `,
  styles: `
    .place {
      display: inline-block;
      min-width: 2.75rem;
    }
    h3 {
      margin-top: 0.75rem;
    }
    select {
      flex: 1 1 10rem;
      max-width: 22rem;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsView {
  protected readonly t = injectTranslator();
  /** In another site's frame it has no controls, and its links open a tab. */
  readonly embedded = input(false);

  protected readonly address = inject(Address);
  protected readonly following = inject(Following);
  private readonly event = inject(WatchedEvent);
  private readonly topic = cachedTopic('public/{slug}/{divisionId}/standings', this.event.params);
  private readonly round = cachedTopic('public/{slug}/{divisionId}/round', this.event.params);
  protected readonly nameKey = nameKey;
  protected readonly recordWords = recordWords;
  protected readonly none = new Map<string, number>();

  protected readonly target = computed(() => (this.embedded() ? '_blank' : null));
  protected readonly view = computed(() => this.topic().snapshot);
  protected readonly school = computed(() => this.address.place().school ?? '');
  protected readonly schools = computed(() =>
    schoolsOf([
      ...(this.view()?.tables.flatMap(({ standings }) => standings) ?? []),
      ...(this.view()?.places ?? []),
      ...(this.view()?.unplaced ?? []),
    ]),
  );
  protected readonly includes = computed(() => {
    const school = this.school();
    return (row: { schools: string[] }) => school === '' || isOfSchool(row, school);
  });
  /** A school's own list has all its teams, however far down they came. */
  protected readonly places = computed(() =>
    (this.view()?.places ?? []).filter(
      this.school() || this.view()?.unplaced ? this.includes() : ({ place }) => place <= PLACES_SHOWN,
    ),
  );
  protected readonly unplaced = computed(() => (this.view()?.unplaced ?? []).filter(this.includes()));
  protected readonly tables = computed(() => {
    const all = this.view()?.tables ?? [];
    const round = this.round().snapshot;
    // A match names its stage only where several play side by side. A bracket has no table.
    const lone = round?.name ? undefined : all[0]?.stage;
    const playing = [lone, ...(round?.matches.map(({ stage }) => stage) ?? [])];
    return all
      .map((table) => {
        const over = !playing.includes(table.stage);
        return {
          ...table,
          over,
          title: this.t(tableTitle(table, all)) || (over ? this.t.field(table, 'stage') : ''),
        };
      })
      .filter(({ standings }) => standings.some(this.includes()));
  });
  protected readonly livePoints = computed(() => {
    const running = this.round().snapshot?.matches.filter(({ state }) => state === 'playing') ?? [];
    return new Map(
      running.flatMap(({ teams, points }) => [
        [teams.a.id, points.a] as const,
        [teams.b.id, points.b] as const,
      ]),
    );
  });
  protected readonly emptyWords = computed(() => {
    if (this.view()?.tables.length || this.view()?.places.length)
      return this.t('spectator.schoolAbsent', { school: this.school() });
    return this.event.division()?.rounds.length
      ? this.t('spectator.placesAtEnd')
      : this.t('spectator.noStandings');
  });
}
