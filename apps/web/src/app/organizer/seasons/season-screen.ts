import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { interval, merge } from 'rxjs';
import { request, urlOf } from '../../connection/http';
import { ServerConnection } from '../../connection/server-connection';
import { injectTranslator } from '../../ui/language';
import { QrCode } from '../../ui/qr-code';
import { SeasonStandings, type SeasonRow } from '../../ui/season/season-standings';
import { Attempt } from '../controls/attempt';
import { Refusal } from '../controls/refusal';
import { tentAddresses } from '../state/addresses';
import { FinalDialog } from './final-dialog';
import { JoinDialog } from './join-dialog';
import { NearMatches } from './near-matches';
import { OpenSeason } from './open-season';
import { SeasonEvents } from './season-events';
import { SeasonSettingsDialog } from './season-settings-dialog';

const READ_EVERY_MS = 15_000;

@Component({
  selector: 'pc-season-screen',
  imports: [
    FinalDialog,
    JoinDialog,
    NearMatches,
    QrCode,
    Refusal,
    RouterLink,
    SeasonEvents,
    SeasonSettingsDialog,
    SeasonStandings,
  ],
  providers: [OpenSeason],
  templateUrl: './season-screen.html',
  styles: `
    .parts {
      display: flex;
      flex-wrap: wrap;
      align-items: flex-start;
      gap: 1.25rem;

      > :first-child {
        flex: 3 1 30rem;
        min-width: 0;
      }

      > :last-child {
        flex: 1 1 20rem;
        min-width: 0;
      }
    }
    pc-qr-code {
      width: 9rem;
    }
    .export {
      flex: 1;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SeasonScreen {
  readonly seasonId = input.required<string>();

  protected readonly t = injectTranslator();
  protected readonly season = inject(OpenSeason);
  protected readonly isChanging = signal(false);
  protected readonly isChoosingFinalists = signal(false);
  protected readonly joining = signal<SeasonRow | undefined>(undefined);
  protected readonly exports = [
    { name: 'teams', title: 'season.teams' },
    { name: 'schools', title: 'season.schools' },
  ] as const;
  /** A link to localhost would lead nowhere on a parent's phone. */
  private readonly origin = signal(location.origin);
  protected readonly link = computed(() => `${this.origin()}/season?season=${this.season.view()?.slug}`);

  constructor() {
    effect(() => {
      const seasonId = this.seasonId();
      untracked(() => this.season.open(seasonId));
    });
    merge(interval(READ_EVERY_MS), inject(ServerConnection).opened$)
      .pipe(takeUntilDestroyed())
      .subscribe(() => void (document.hidden || this.season.read()));
    void new Attempt().run(async () => {
      const { addresses } = await request('GET hosting');
      this.origin.set(tentAddresses(location.origin, addresses)[0] ?? location.origin);
    });
  }

  protected exportOf(name: string, format: 'csv' | 'xlsx'): string {
    return urlOf('GET seasons/{seasonId}/exports/{name}', {
      seasonId: this.seasonId(),
      name,
      query: { format },
    });
  }
}
