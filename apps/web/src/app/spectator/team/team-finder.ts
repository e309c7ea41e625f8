import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  linkedSignal,
  signal,
  viewChild,
} from '@angular/core';
import { nameKey } from '@plunge/tournament';
import { cachedTopic } from '../../connection/snapshot-cache';
import { injectTranslator } from '../../ui/language';
import { finder } from '../../ui/name-search';
import { Address } from '../address';
import { WatchedEvent } from '../watched-event';
import { schoolsOf } from './schools';

const MAX_SHOWN = 8;

@Component({
  selector: 'pc-team-finder',
  template: `
    <input
      #box
      type="search"
      [attr.aria-label]="t('spectator.find')"
      [placeholder]="t('spectator.findHint')"
      autocomplete="off"
      [value]="typed()"
      (focus)="used.set(true)"
      (input)="typed.set(box.value)"
      (keydown.enter)="openFirst()"
    />
    @if (found(); as found) {
      <div class="card">
        <ul class="plain-list">
          @for (each of found.slice(0, most); track each.href) {
            <li>
              <a #link class="name" [href]="each.href"
                ><strong>{{ each.name }}</strong
                >&ngsp;<small class="soft">{{ each.note }}</small></a
              >
            </li>
          }
        </ul>
        @if (found.length === 0) {
          <p class="soft">{{ t('spectator.noneFound') }}</p>
        } @else if (found.length > most) {
          <p class="soft small">{{ t('spectator.keepTyping', { count: found.length - most }) }}</p>
        }
      </div>
    }
    <span class="screen-reader" role="status">{{
      found() ? t('spectator.found', { count: found()?.length ?? 0 }) : ''
    }}</span>
  `,
  styles: `
    :host {
      min-width: 0;
    }
    input {
      width: 100%;
    }
    .card {
      margin-top: 0.4rem;
      padding: 0.25rem;
    }
    small {
      display: block;
    }
    a,
    p {
      display: block;
      padding: 0.6rem;
      text-decoration: none;
    }
  `,
  host: { role: 'search' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeamFinder {
  protected readonly t = injectTranslator();
  private readonly address = inject(Address);
  private readonly event = inject(WatchedEvent);
  private readonly firstLink = viewChild<ElementRef<HTMLElement>>('link');
  protected readonly most = MAX_SHOWN;
  /** The list of every team is fetched only for somebody who looks for one. */
  protected readonly used = signal(false);
  protected readonly typed = linkedSignal({ source: this.address.place, computation: () => '' });
  private readonly topic = cachedTopic('public/{slug}/teams', () =>
    this.used() ? { slug: this.event.slug() } : undefined,
  );

  protected readonly found = computed(() => {
    const teams = this.topic().snapshot?.teams;
    if (!teams || this.typed().trim() === '') return undefined;
    const matches = finder(this.typed());
    const found = [
      ...teams
        .filter(({ name }) => matches([name]))
        .map(({ id, name, schools, divisionId }) => ({
          name,
          note: [this.event.divisionName(divisionId), schools.join('; ')].filter(Boolean).join(' · '),
          href: this.address.to({ team: id, division: this.event.divided() ? divisionId : undefined }),
        })),
      ...schoolsOf(teams)
        .filter((school) => matches([school]))
        .map((school) => ({
          name: school,
          note: this.t('spectator.school'),
          href: this.address.to({ school }),
        })),
    ];
    // "tho" more likely means Thomas than Catholic.
    const typed = nameKey(this.typed());
    const startsWord = ({ name }: { name: string }): number =>
      Number(` ${nameKey(name)}`.includes(` ${typed}`));
    return found.sort((one, other) => startsWord(other) - startsWord(one));
  });

  protected openFirst(): void {
    this.firstLink()?.nativeElement.click();
  }
}
