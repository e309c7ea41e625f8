import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import { injectTranslator } from '../../ui/language';
import { LanguageSwitch } from '../../ui/language-switch';
import { Scorer } from './scorer';
import type { TableConnection } from './table-connection';
import { Tables } from './tables';

/** What a monitor needs now and then. */
@Component({
  selector: 'pc-table-menu',
  imports: [LanguageSwitch],
  template: `
    <pc-language-switch />
    @if (scorer.match()?.own; as own) {
      <button type="button" class="button" (click)="scorer.swapSides(); wanted.emit(undefined)">
        {{ t('monitor.swap') }}
      </button>
      <button type="button" class="button" (click)="scorer.toggleSelfScored(); wanted.emit(undefined)">
        {{ own.selfScored ? t('monitor.monitorHere') : t('monitor.letTeams') }}
      </button>
    }
    @if (table().sheets().length + tables.unsent(table()).length > 0) {
      <button type="button" class="button" (click)="wanted.emit('paper')">
        {{ t('monitor.cannotReach') }}
      </button>
    }
    <button type="button" class="button" (click)="wanted.emit('code')">
      {{ t('monitor.anotherTable') }}
    </button>
    @if (otherTable(); as next) {
      @if (warned() && table().unsent().length > 0) {
        <div class="notice warn stack tight" role="alert">
          <p>
            @let unsentWarningWords = t.parts('monitor.unsentWarning', { number: table().number() });
            {{ unsentWarningWords[0] }}<b>{{ unsentWarningWords[1] }}</b
            >{{ unsentWarningWords[2] }}
          </p>
          <button type="button" class="button primary" (click)="wanted.emit(undefined)">
            {{ t('monitor.keepTable') }}
          </button>
          <button type="button" class="button" (click)="stop(next)">{{ t('monitor.stopAnyway') }}</button>
        </div>
      } @else {
        <button
          type="button"
          class="button"
          (click)="table().unsent().length > 0 ? warned.set(true) : stop(next)"
        >
          {{ t('monitor.stopTable', { number: table().number() }) }}
        </button>
      }
    }
    <a class="button" href="/m#practice">{{ t('monitor.practiceMatch') }}</a>
    @if (otherMatches().length > 0) {
      <h3>{{ t('monitor.otherMatches') }}</h3>
      @for (match of otherMatches(); track match.id) {
        <button
          type="button"
          class="button name"
          (click)="scorer.picked.set(match.id); wanted.emit(undefined)"
        >
          {{
            t('monitor.otherMatch', {
              round: match.round,
              one: match.teams.a.name,
              other: match.teams.b.name,
            })
          }}
        </button>
      }
    }
  `,
  host: { class: 'stack tight' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TableMenu {
  protected readonly t = injectTranslator();
  readonly table = input.required<TableConnection>();
  /** The panel to show next, if any. */
  readonly wanted = output<'paper' | 'code' | undefined>();

  protected readonly scorer = inject(Scorer);
  protected readonly tables = inject(Tables);
  protected readonly warned = signal(false);
  protected readonly otherTable = computed(() =>
    this.tables.kept().find((connection) => connection !== this.table()),
  );
  protected readonly otherMatches = computed(() =>
    this.scorer
      .matches()
      .filter(({ id }) => id !== this.scorer.match()?.id)
      .sort((one, other) => other.round - one.round),
  );

  protected stop(next: TableConnection): void {
    this.table().kept.set(false);
    location.hash = next.code;
  }
}
