import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DeskMatch } from '@plunge/contracts';
import { allOf, anyOf, joined, messageOf, msg } from '@plunge/i18n';
import { SIDES, type Side } from '@plunge/rules';
import { gameName } from '../../../scoring/match/match-words';
import { injectTranslator } from '../../../ui/language';
import { OpenEvent } from '../../state/open-event';
import { gameLine, resultWords } from '../match/match-state';
import { OpenMatch } from '../match/open-match';
import { ResultDialog } from '../match/result-dialog';
import { FocusFirst } from '../../controls/focus-first';
import { endingWords } from './ending-words';
import { KEY_HELP } from './key-help';
import { OUTCOME_KEYS, readKeys, type Reading } from './read-keys';
import { TypedSheets, type TypedSheet } from './typed-sheets';

const MAX_LISTED = 5;

/** A pile of paper sheets, typed in with no mouse. The focus moves at once and saving follows, so no key is lost. */
@Component({
  selector: 'pc-paper-screen',
  imports: [FocusFirst, ResultDialog, RouterLink],
  providers: [OpenMatch],
  templateUrl: './paper-screen.html',
  styleUrl: './paper-screen.css',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PaperScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly typed = inject(TypedSheets);
  private readonly tableBox = viewChild.required<ElementRef<HTMLInputElement>>('tableBox');
  private readonly keysBox = viewChild.required<ElementRef<HTMLInputElement>>('keysBox');
  protected readonly keyHelp = KEY_HELP;
  protected readonly sides = SIDES;
  protected readonly outcomeKeys = OUTCOME_KEYS;

  private readonly table = signal('');
  private readonly keys = signal('');
  /** Enter has been pressed, so the screen says what is still missing. */
  private readonly pressed = signal(false);
  /** Fixed by the first key, or the scores could go to the table's next match once another desk publishes it. */
  protected readonly chosen = signal<DeskMatch | undefined>(undefined);
  protected readonly openMatch = inject(OpenMatch);
  protected readonly refused = computed(() => this.typed.all().filter(({ state }) => state === 'refused'));
  protected readonly latest = computed(() =>
    this.typed
      .all()
      .filter(({ state }) => state !== 'refused')
      .slice(0, MAX_LISTED),
  );

  /** Those that have been called to a table, oldest first. */
  private readonly seated = computed(() =>
    this.event
      .matches()
      .flatMap((match) => {
        const [round, table] = [this.event.round(match.roundId), this.event.tableNumber(match.tableId)];
        return round?.published && table && match.wave <= round.wave
          ? { match, table, round: round.number }
          : [];
      })
      .sort((one, other) => one.table - other.table || one.round - other.round),
  );
  protected readonly waiting = computed(() =>
    this.seated().filter(({ match }) => !match.result && !this.typed.inFlight().has(match.id)),
  );
  protected readonly summary = computed(() => {
    const tables = this.waiting().map(({ table }) => table);
    return tables.length > 0
      ? msg('results.paper.toCome', { count: tables.length, tables: allOf(tables, 12) })
      : msg('results.paper.noneToCome');
  });
  protected readonly suggested = computed(() => {
    const last = this.typed.all()[0]?.table ?? 0;
    return (this.waiting().find(({ table }) => table > last) ?? this.waiting()[0])?.table;
  });
  private readonly number = computed(() => (this.table().trim() ? Number(this.table()) : this.suggested()));
  protected readonly atTable = computed(() =>
    this.waiting().flatMap(({ match, table }) => (table === this.number() ? match : [])),
  );
  protected readonly match = computed(() => this.meant(this.atTable()));
  private readonly finished = computed(() =>
    this.meant(
      this.seated()
        .flatMap(({ match, table }) => (table === this.number() ? match : []))
        .reverse(),
    ),
  );

  private readonly reading = computed((): Reading => {
    const format = this.event.round(this.match()?.roundId ?? '')?.format;
    return format ? readKeys(this.keys(), format) : {};
  });
  protected readonly games = computed(() => {
    const { games = [], next } = this.reading();
    const lines = games.map((game) => gameLine(game, this.names(this.match())));
    if (!next) return lines;
    const keys = next.outcomes.map((outcome) =>
      outcome === 'out-of-time'
        ? msg('results.paper.splitKey', { letter: OUTCOME_KEYS[outcome] })
        : OUTCOME_KEYS[outcome],
    );
    const prompt = { game: gameName(next.ruleSet), keys: anyOf(keys) };
    return [...lines, msg(games.length > 0 ? 'results.paper.nextGame' : 'results.paper.firstGame', prompt)];
  });
  protected readonly trouble = computed(() => {
    const { fault, lacks } = this.reading();
    if (this.match()) return fault ?? (this.pressed() ? lacks : undefined);
    if (!this.pressed() && !this.keys()) return undefined;
    const finished = this.finished();
    const table = this.number() ?? '';
    if (!finished && this.chosen()) return msg('results.paper.movedOn', { table });
    if (!finished)
      return this.table().trim()
        ? msg('results.paper.noMatch', { table: this.table() })
        : msg('results.paper.typeTable');
    return joined([
      msg('results.paper.hasResult', { table }),
      ...(finished.result ? [resultWords(finished, this.names(finished))] : []),
      msg(this.keys() ? 'results.paper.pressEsc' : 'results.paper.enterOrEsc'),
    ]);
  });

  protected score(side: Side): string | number {
    const { ending, points } = this.reading();
    if (ending?.kind === 'forfeit')
      return this.t([side, 'both'].includes(ending.absent) ? 'results.paper.forfeits' : 'results.paper.wins');
    return ending?.kind === 'played' && ending.decider === side
      ? this.t('results.paper.winsAt', { points: points?.[side] ?? '' })
      : (points?.[side] ?? '');
  }

  protected roundWords({ roundId, wave }: DeskMatch): string {
    const round = this.event.round(roundId);
    if (!round) return '';
    const name =
      this.event.divisions().length > 1
        ? msg('results.paper.roundOf', { number: round.number, division: messageOf(round.division, 'name') })
        : msg('common.round', { number: round.number });
    return this.t(round.wave > 1 ? msg('results.paper.inWave', { round: name, wave }) : name);
  }

  protected setTable(text: string): void {
    this.table.set((this.tableBox().nativeElement.value = text));
    this.chosen.set(undefined);
    this.pressed.set(false);
  }

  protected setKeys(text: string): void {
    const box = this.keysBox().nativeElement;
    if (box.value !== text) box.value = text;
    if (text) this.chosen.update((chosen) => chosen ?? this.match());
    this.keys.set(text);
    this.pressed.set(false);
  }

  /** Fixes the table, which must not move on by itself if its phone or another desk gets there first. */
  protected takeSuggestion(): void {
    if (!this.table().trim()) this.setTable(String(this.suggested() ?? ''));
  }

  /** The focus moves on even after a wrong number. Otherwise scores that are typed without looking would be read as a table's number. */
  protected toKeys(key: Event): void {
    key.preventDefault();
    this.keysBox().nativeElement.focus();
    this.pressed.set(!this.match());
  }

  protected save(): void {
    const [match, { ending }] = [this.match(), this.reading()];
    const finished = this.finished();
    if (!match && !this.keys() && finished) this.openMatch.open(finished);
    if (!match || !ending) return this.pressed.set(true);
    const words = endingWords(ending, this.names(match));
    void this.typed.send({ match, table: this.number(), keys: this.keys(), words }, ending);
    this.startAgain();
  }

  protected startAgain(): void {
    this.setKeys('');
    this.setTable('');
    this.tableBox().nativeElement.focus();
  }

  protected retype(sheet: TypedSheet): void {
    this.typed.drop(sheet);
    this.setTable(String(sheet.table));
    this.chosen.set(sheet.match);
    this.setKeys(sheet.keys);
    this.keysBox().nativeElement.focus();
  }

  private meant(matches: readonly DeskMatch[]): DeskMatch | undefined {
    const chosen = this.chosen();
    return chosen ? matches.find(({ id }) => id === chosen.id) : matches[0];
  }

  private names(match: DeskMatch | undefined): Record<Side, string> {
    return { a: this.event.teamName(match?.a ?? null), b: this.event.teamName(match?.b ?? null) };
  }
}
