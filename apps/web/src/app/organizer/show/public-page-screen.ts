import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { messageOf } from '@plunge/i18n';
import { urlOf } from '../../connection/http';
import { injectTranslator, pageLanguage } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { HideResults } from './hide-results';
import { publicSide } from '../state/public-side';

@Component({
  selector: 'pc-public-page-screen',
  imports: [HideResults, RouterLink],
  template: `
    <div class="row">
      <div class="grow">
        <h1>{{ t('frame.screen.publicPage') }}</h1>
        <p class="soft name">
          {{ side.link('/') }} ·
          <a [routerLink]="event.link('settings')">{{
            t(
              event.details()?.archived
                ? 'show.archived'
                : event.details()?.listed
                  ? 'show.listed'
                  : 'show.unlisted'
            )
          }}</a>
        </p>
      </div>
      <a class="button" target="_blank" [href]="side.link('/')">{{ t('show.openPublic') }}</a>
    </div>
    <div class="halves">
      <pc-hide-results />
      <div class="stack">
        <section class="card stack" aria-labelledby="saved">
          <h2 id="saved">{{ t('show.saveResults') }}</h2>
          <p>
            {{ t('show.saveHelp') }}
          </p>
          <div class="row">
            <a class="button" [href]="resultsPage()" [download]="slug() + '-results.html'">{{
              t('show.savePage')
            }}</a>
          </div>
        </section>
        <section class="card stack" aria-labelledby="embedded">
          <h2 id="embedded">{{ t('show.embed') }}</h2>
          <p>
            {{ t('show.embedHelp') }}
          </p>
          @for (each of frames(); track each.id) {
            <label class="field">
              <span class="name">{{ each.label }}</span>
              <textarea
                #code
                readonly
                rows="3"
                class="small"
                [value]="each.html"
                (focus)="code.select()"
              ></textarea>
            </label>
          }
        </section>
      </div>
    </div>
  `,
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PublicPageScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly side = publicSide();
  protected readonly slug = computed(() => this.side.params().slug);
  protected readonly resultsPage = computed(() =>
    urlOf('GET public/events/{slug}/results.html', {
      slug: this.slug(),
      query: { language: pageLanguage() },
    }),
  );

  protected readonly frames = computed(() =>
    this.event.divisions().map((division, _, { length }) => {
      const { id } = division;
      const source = this.side.link('/embed', length > 1 ? { division: id } : {}).replaceAll('&', '&amp;');
      return {
        id,
        label:
          length > 1
            ? this.t('show.codeFor', { division: messageOf(division, 'name') })
            : this.t('show.code'),
        // Not translated: it is HTML.
        html: `<iframe src="${source}" title="${this.t('frame.screen.standings')}" width="100%" height="600"></iframe>`,
      };
    }),
  );
}
