import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { urlOf } from '../../connection/http';
import { OpenEvent } from '../state/open-event';
import { HideResults } from './hide-results';
import { publicSide } from '../state/public-side';

@Component({
  selector: 'pc-public-page-screen',
  imports: [HideResults, RouterLink],
  template: `
    <div class="row">
      <div class="grow">
        <h1>Public page</h1>
        <p class="soft name">
          {{ side.link('/') }} ·
          <a [routerLink]="event.link('settings')">{{
            event.details()?.listed ? 'Listed on the front page' : 'Unlisted'
          }}</a>
        </p>
      </div>
      <a class="button" target="_blank" [href]="side.link('/')">Open the public page</a>
    </div>
    <div class="halves">
      <pc-hide-results />
      <div class="stack">
        <section class="card stack" aria-labelledby="saved">
          <h2 id="saved">Save the results</h2>
          <p>
            One web page with the awards, standings and every match, as the public sees them now. It opens
            anywhere, with no server.
          </p>
          <div class="row">
            <a class="button" [href]="resultsPage()" [download]="slug() + '-results.html'"
              >Save the results page</a
            >
          </div>
        </section>
        <section class="card stack" aria-labelledby="embedded">
          <h2 id="embedded">Live standings on your own site</h2>
          <p>
            Paste this into a page. Its readers must be able to reach this address, and an https site can
            frame only an https one.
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
  protected readonly event = inject(OpenEvent);
  protected readonly side = publicSide();
  protected readonly slug = computed(() => this.side.params().slug);
  protected readonly resultsPage = computed(() =>
    urlOf('GET public/events/{slug}/results.html', { slug: this.slug() }),
  );

  protected readonly frames = computed(() =>
    this.event.divisions().map(({ id, name }, _, { length }) => {
      const source = this.side.link('/embed', length > 1 ? { division: id } : {}).replaceAll('&', '&amp;');
      return {
        id,
        label: length > 1 ? `Code for ${name}` : 'Code to paste',
        html: `<iframe src="${source}" title="Standings" width="100%" height="600"></iframe>`,
      };
    }),
  );
}
