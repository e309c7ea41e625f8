import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import type { PublicMatch } from '@plunge/contracts';
import { joined, messagesOf, msg, type Message } from '@plunge/i18n';
import { cachedTopic } from '../connection/snapshot-cache';
import { ServerTime } from '../connection/server-time';
import { ClockFace } from '../ui/clock-face';
import { injectTranslator } from '../ui/language';
import { optionalMessage } from '../ui/optional-message';
import { atTables, stillToCall } from '../ui/round-play';
import { roundTitle } from '../ui/round-words';
import { AboutView } from './about-view';
import { Address } from './address';
import { clockMatters } from './clock-matters';
import { HiddenNote } from './hidden-note';
import { MatchScore } from './match-score';
import { Opening } from './opening';
import { WatchedEvent } from './watched-event';

const STATE_WORDS: Partial<Record<PublicMatch['state'], Message>> = {
  playing: msg('spectator.live'),
  finished: msg('spectator.finished'),
  forfeit: msg('spectator.forfeit'),
  void: msg('spectator.void'),
};

/** The latest round with its clock, or any earlier one. */
@Component({
  selector: 'pc-matches-view',
  imports: [AboutView, ClockFace, HiddenNote, MatchScore, Opening],
  templateUrl: './matches-view.html',
  styles: `
    .title {
      flex-wrap: nowrap;
    }
    pc-clock-face {
      font-size: 2.5rem;
    }
    article {
      padding: 0.7rem 0.9rem;
    }
    article > .row {
      min-height: 1.5rem;
    }
    .columns {
      --column: 17rem;
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchesView {
  protected readonly t = injectTranslator();
  protected readonly address = inject(Address);
  protected readonly event = inject(WatchedEvent);
  protected readonly time = inject(ServerTime);
  protected readonly messagesOf = messagesOf;
  protected readonly roundTitle = roundTitle;
  protected readonly stateWords = STATE_WORDS;

  protected readonly numbers = computed(() => this.event.division()?.rounds ?? []);
  /** Undefined for the latest round, which the page follows as the day goes on. */
  protected readonly earlier = computed(() =>
    this.numbers()
      .slice(0, -1)
      .find((number) => String(number) === this.address.place().round),
  );
  private readonly latestTopic = cachedTopic('public/{slug}/{divisionId}/round', () =>
    this.earlier() ? undefined : this.event.params(),
  );
  private readonly earlierTopic = cachedTopic('public/{slug}/{divisionId}/rounds/{number}', () => {
    const [params, number] = [this.event.params(), this.earlier()];
    return params && number ? { ...params, number: String(number) } : undefined;
  });
  protected readonly round = computed(
    () => (this.earlier() ? this.earlierTopic() : this.latestTopic()).snapshot,
  );
  protected readonly hidden = computed(() => this.round()?.matches.some(({ state }) => state === 'hidden'));
  /** As when a final and a third-place match share a round. */
  protected readonly mixed = computed(
    () => new Set(this.round()?.matches.map(({ title }) => title)).size > 1,
  );

  protected readonly timed = computed(() => {
    const round = this.round();
    if (!round || this.earlier() || round.target) return false;
    return clockMatters(round.clock, [...atTables(round), ...stillToCall(round)], this.time.now());
  });

  protected seat({ table, wave }: PublicMatch): Message {
    if (table === null) return msg('spectator.noTable');
    return (this.round()?.waves ?? 1) > 1
      ? msg('spectator.tableWave', { table, wave })
      : msg('common.table', { number: table });
  }

  protected heading(match: PublicMatch): Message {
    const stage = { stage: match.stage, stageMessage: this.round()?.stageMessages?.[match.stage ?? ''] };
    const title =
      (this.mixed() ? optionalMessage(match, 'title') : undefined) ?? optionalMessage(stage, 'stage');
    return joined([this.seat(match)].concat(title ?? []), ' · ');
  }
}
