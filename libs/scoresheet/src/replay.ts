import { msg, type Message } from '@plunge/i18n';
import {
  decided,
  decidingGame,
  findRuleSet,
  hasFirstTeam,
  periodOf,
  play,
  startGame,
  type Game,
  type MatchFormat,
  type Period,
  type Points,
  type RuleSet,
  type Side,
} from '@plunge/rules';
import { violationInResult, violationInStart } from './violations';
import { firstTeam, raceLength, raceOver, ruleSetAt, winnerOf } from './order-of-play';
import type { Entry, EntryOf } from './sheet';
import type { Violation, EndedGame, GameUnderWay, NextGame } from './tally';
import { overtimeSeconds } from './time-out';

/** A match, played through entry by entry. Each entry is judged by what was known when it was made. */
export class Replay {
  readonly games: EndedGame[] = [];
  uncounted: EndedGame[] = [];
  readonly points: Points = { a: 0, b: 0 };
  readonly violations: Violation[] = [];
  underWay: GameUnderWay | undefined;
  late = false;
  /** The game that was under way when a race turned out to have been won. */
  private interrupted: GameUnderWay | undefined;
  private period: Period | undefined;

  constructor(
    readonly format: MatchFormat,
    readonly toss: Side,
  ) {}

  get over(): boolean {
    return !this.underWay?.deciding && (this.decider !== undefined || raceOver(this.points, this.format));
  }

  get decider(): Side | undefined {
    const last = this.games.at(-1);
    return last?.deciding && this.points.a === this.points.b ? winnerOf(last) : undefined;
  }

  get decidingGame(): RuleSet | undefined {
    return this.points.a === this.points.b && !this.decider ? decidingGame(this.format) : undefined;
  }

  next(): NextGame {
    const id = ruleSetAt(this.format, this.games.length);
    return {
      ruleSet: id === undefined ? undefined : findRuleSet(id),
      first: firstTeam(this.games, this.format, this.toss),
    };
  }

  deal(ruleSet: RuleSet, first: Side | undefined): Game {
    return startGame(ruleSet, { first, rulings: this.format.rulings, period: this.period });
  }

  take(entry: Entry): void {
    const place = entry.type === 'amend' || entry.type === 'amend-race' ? entry.game : this.games.length;
    const violation = this.apply(entry);
    if (violation)
      this.violations.push({
        entryId: entry.id,
        message: msg('sheets.inGame', { game: place + 1, violation }),
      });
  }

  /** Gives the rule that the entry breaks, if any. Results are applied even so, in case the organizer allows them. */
  private apply(entry: Entry): Message | undefined {
    switch (entry.type) {
      case 'start':
        return this.start(entry);
      case 'move':
        return this.move(entry);
      case 'end':
        return this.end(entry);
      case 'amend':
        return this.amend(entry);
      case 'amend-race':
        return this.amendRace(entry);
      default:
        return undefined;
    }
  }

  private start(entry: EntryOf<'start'>): Message | undefined {
    const expected = {
      ruleSet: entry.deciding ? this.decidingGame?.id : ruleSetAt(this.format, this.games.length),
      first: firstTeam(this.games, this.format, this.toss),
      over: !entry.deciding && this.over,
    };
    const needless = entry.deciding && !this.decidingGame ? msg('sheets.needlessDecider') : undefined;
    const violation = this.underWay
      ? msg('sheets.dealtTwice')
      : (needless ?? violationInStart(entry, expected));
    const ruleSet = findRuleSet(entry.ruleSet);
    const first = ruleSet && hasFirstTeam(ruleSet) ? (entry.first ?? expected.first) : undefined;
    const game = ruleSet && this.deal(ruleSet, first);
    this.uncounted = [];
    this.interrupted = undefined;
    this.underWay = {
      ruleSet: entry.ruleSet,
      first,
      game,
      moves: [],
      moveTimes: [],
      deciding: entry.deciding,
    };
    return violation;
  }

  private move(entry: EntryOf<'move'>): Message | undefined {
    if (!this.underWay?.game) return msg('sheets.noGame');
    const played = play(this.underWay.game, entry.move);
    if ('broken' in played) return played.broken;
    this.underWay.game = played.game;
    this.underWay.moves.push(entry.move);
    this.underWay.moveTimes.push(entry.at);
    this.period ??= periodOf(played.game);
    this.watchClock(entry);
    return undefined;
  }

  private end(entry: EntryOf<'end'>): Message | undefined {
    if (!this.underWay) return msg('sheets.notDealt');
    const { ruleSet, first, game, deciding } = this.underWay;
    const { id, outcome, points, clock } = entry;
    // Writing down what the clock or the moves had already settled is not play.
    const settled = outcome === 'void' || outcome === 'out-of-time' || (game && decided(game)) === outcome;
    if (!settled) this.watchClock(entry);
    this.games.push({ ruleSet, first, outcome, points, deciding, amended: false, endId: id, clock });
    this.score(points, 1);
    this.underWay = undefined;
    return violationInResult(ruleSet, entry, this.format, deciding);
  }

  private amend(entry: EntryOf<'amend' | 'amend-race'>): Message | undefined {
    const game = this.games[entry.game];
    if (!game) return msg('sheets.notEnded');
    this.games[entry.game] = { ...game, outcome: entry.outcome, points: entry.points, amended: true };
    this.score(game.points, -1);
    this.score(entry.points, 1);
    return violationInResult(game.ruleSet, entry, this.format, game.deciding);
  }

  /** Puts back whatever an earlier change left uncounted, and finds again where the race ended. */
  private amendRace(entry: EntryOf<'amend-race'>): Message | undefined {
    for (const game of this.uncounted) this.score(game.points, 1);
    this.games.push(...this.uncounted);
    this.underWay ??= this.interrupted;
    const violation = this.amend(entry);

    this.uncounted = this.games.splice(raceLength(this.games, this.format));
    for (const game of this.uncounted) this.score(game.points, -1);
    const needless = this.underWay?.deciding ? !this.decidingGame : raceOver(this.points, this.format);
    this.interrupted = needless ? this.underWay : undefined;
    if (needless) this.underWay = undefined;
    return violation;
  }

  private score({ a, b }: Points, sign: 1 | -1): void {
    this.points.a += sign * a;
    this.points.b += sign * b;
  }

  /** Nobody taps to deal, so a game is taken as dealt when the one before it ended. */
  private watchClock({ clock }: Entry): void {
    if (this.format.ending.kind !== 'timed' || clock === undefined || clock >= 0 || this.underWay?.deciding)
      return;
    const dealtAt = this.games.at(-1)?.clock ?? 0;
    if (dealtAt < 0 || clock < -overtimeSeconds(this.format)) this.late = true;
  }
}
