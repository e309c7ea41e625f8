import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { injectTranslator } from '../ui/language';

const PAGES = [
  { words: 'coach.toPractice', onSite: 'practice/', here: '/practice' },
  { words: 'coach.toPlay', onSite: 'play/#round', here: '/play#round' },
  { words: 'coach.toMonitor', onSite: 'pad/#practice', here: '/m#practice' },
] as const;

/** Links for a coach to pass on. They go to the event's site if it has one, which works while the console is off. */
@Component({
  selector: 'pc-practice-links',
  template: `
    <h2>{{ t('coach.practice') }}</h2>
    <ul class="card stack plain-list">
      @for (link of links(); track link.words) {
        @let words = t.parts(link.words);
        <li>
          {{ words[0] }}<a target="_blank" rel="noreferrer" [href]="link.href">{{ words[1] }}</a
          >{{ words[2] }}
        </li>
      }
    </ul>
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PracticeLinks {
  readonly site = input.required<string | null>();

  protected readonly t = injectTranslator();
  protected readonly links = computed(() =>
    PAGES.map(({ words, onSite, here }) => ({ words, href: this.site() ? this.site() + onSite : here })),
  );
}
