import { ChangeDetectionStrategy, Component, computed, inject, input, signal } from '@angular/core';
import { tally } from '@plunge/scoresheet';
import type { CodeFault } from '@plunge/scoresheet/codes';
import { scoreWords } from '../../scoring/match/match-words';
import { Brand } from '../../ui/brand';
import { injectTranslator } from '../../ui/language';
import { LanguageSwitch } from '../../ui/language-switch';
import { OfflineState } from '../../ui/offline-state';
import { PadMatches } from './pad-matches';
import { addressOf } from './slip-address';
import { updateSite } from './update-site';

/** The pad with no slip, or with one that it cannot read: what to do, and the matches that this phone has. */
@Component({
  selector: 'pc-pad-home',
  imports: [Brand, LanguageSwitch, OfflineState],
  templateUrl: './pad-home.html',
  styles: `
    .match {
      display: block;
      padding: 0.6rem 0.85rem;
      color: inherit;
      font-weight: inherit;
      text-decoration: none;
    }
    .match b {
      color: var(--accent);
      text-decoration: underline;
    }
    ol {
      padding-left: 1.4rem;
    }
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PadHome {
  protected readonly t = injectTranslator();
  readonly fault = input.required<CodeFault | undefined>();

  private readonly stored = inject(PadMatches);
  protected readonly updating = signal<'trying' | 'failed' | undefined>(undefined);
  protected readonly matches = computed(() =>
    this.stored.all().map(({ slip, sheet }) => {
      const { submitted, points } = tally(sheet);
      return { id: sheet.id, slip, submitted, score: scoreWords(points, slip.teams), href: addressOf(slip) };
    }),
  );

  protected update(): void {
    this.updating.set('trying');
    updateSite().then(
      () => location.reload(),
      () => this.updating.set('failed'),
    );
  }
}
