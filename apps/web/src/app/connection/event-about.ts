import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { EventDetails } from '@plunge/contracts';
import { contactParts } from '../ui/contact-parts';
import { injectTranslator } from '../ui/language';
import { longDate } from '../ui/long-date';
import { urlOf } from './http';
import { logoUrl } from './logo-url';

/** An event's logo, date, place, contact and description. Its page needs the catalog `about`. */
@Component({
  selector: 'pc-event-about',
  template: `
    @let it = details();
    @if (logo(); as logo) {
      <img [src]="logo" [alt]="t('about.logo')" width="112" height="112" />
    }
    <div class="stack words">
      @if (it.date || it.place || it.contact) {
        <dl class="stack tight">
          @if (it.date) {
            <div>
              <dt class="eyebrow">{{ t('about.date') }}</dt>
              <dd class="display date">{{ t(longDate(it.date)) }}</dd>
            </div>
          }
          @if (it.place) {
            <div>
              <dt class="eyebrow">{{ t('about.place') }}</dt>
              <dd>{{ it.place }}</dd>
            </div>
          }
          @if (it.contact) {
            <div>
              <dt class="eyebrow">{{ t('about.contact') }}</dt>
              <dd>
                @for (part of contact(); track $index) {
                  @if (part.href) {
                    <a [href]="part.href" rel="nofollow" [textContent]="part.text"></a>
                  } @else {
                    <span [textContent]="part.text"></span>
                  }
                }
              </dd>
            </div>
          }
        </dl>
      }
      @if (it.description) {
        <p [textContent]="it.description"></p>
      }
      <div class="row no-print">
        @if (it.date) {
          <a class="button" [href]="calendar()">{{ t('about.calendar') }}</a>
        }
        <a class="button" href="/rules">{{ t('about.rules') }}</a>
      </div>
    </div>
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 1rem 1.5rem;
    }
    /* Most logos are drawn for white paper. */
    img {
      padding: 0.25rem;
      border-radius: var(--radius);
      background: #fff;
      object-fit: contain;
    }
    .words {
      flex: 1 1 16rem;
      min-width: 0;
      overflow-wrap: anywhere;
    }
    dl,
    dd {
      margin: 0;
    }
    .date {
      font-size: 1.35rem;
      &::first-letter {
        text-transform: uppercase;
      }
    }
    p {
      white-space: pre-line;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventAbout {
  readonly details = input.required<EventDetails>();
  readonly slug = input.required<string>();

  protected readonly t = injectTranslator();
  protected readonly longDate = longDate;
  protected readonly logo = computed(() => logoUrl(this.slug(), this.details().logoId));
  protected readonly contact = computed(() => contactParts(this.details().contact ?? ''));
  protected readonly calendar = computed(() =>
    urlOf('GET public/events/{slug}/calendar.ics', { slug: this.slug() }),
  );
}
