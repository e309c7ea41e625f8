import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { PRESIDENTS } from '@plunge/rules';
import { Dialog } from '../ui/dialog';
import { injectTranslator } from '../ui/language';
import { isMastered, STARS_TO_MASTER } from './progress';
import { ProgressStore } from './progress-store';
import { numbersOf } from './words';

/** Every president in order, each with his stars. A mastered one turns to gold. */
@Component({
  selector: 'pc-president-wall',
  imports: [Dialog],
  template: `
    <div class="row spread">
      <h2>{{ t('practice.wall') }}</h2>
      <b role="status">{{ t('practice.mastered', { count: mastered(), total: tiles().length }) }}</b>
    </div>
    <p class="soft">{{ t('practice.wallHow') }}</p>
    <ol class="plain-list">
      @for (tile of tiles(); track tile.president.id) {
        <li [class.mastered]="tile.mastered" [class.missed]="tile.stars === 0">
          <span aria-hidden="true">
            <small>{{ numbersOf(tile.president) }}</small>
            <b>{{ tile.president.surname }}</b>
            @for (star of stars; track star) {
              <span class="star" [class.won]="star <= (tile.stars ?? 0)"></span>
            }
          </span>
          <span class="screen-reader">{{
            tile.stars === 0
              ? t('practice.tileMissed', { name: tile.president.name })
              : t('practice.tile', { name: tile.president.name, stars: tile.stars ?? 0 })
          }}</span>
        </li>
      }
    </ol>
    <div class="row spread">
      <p class="small soft">{{ t('practice.onThisDevice') }}</p>
      <button type="button" class="button quiet danger" (click)="clearing.set(true)">
        {{ t('practice.clear') }}
      </button>
    </div>
    @if (clearing()) {
      <pc-dialog [heading]="t('practice.clearQuestion')" (closed)="clearing.set(false)">
        <p>{{ t('practice.clearWarning') }}</p>
        <div class="row">
          <button type="button" class="button" data-first (click)="clearing.set(false)">
            {{ t('practice.keep') }}
          </button>
          <button type="button" class="button danger" (click)="store.clear(); clearing.set(false)">
            {{ t('practice.clear') }}
          </button>
        </div>
      </pc-dialog>
    }
  `,
  styles: `
    :host {
      --gap: 0.5rem;
    }
    ol {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(4.3rem, 1fr));
      gap: 0.2rem;
    }
    li {
      position: relative;
      padding-block: 0.2rem;
      border: 1px solid var(--line);
      border-radius: 0.5rem;
      background: var(--card);
      font-size: 0.9rem;
      line-height: 1.2;
      text-align: center;
    }
    b,
    small {
      display: block;
    }
    li b {
      font-size: 0.7rem;
      white-space: nowrap;
    }
    .missed {
      border: 1px dashed var(--bad);
      background: var(--bad-wash);
    }
    .mastered {
      --star: var(--navy);
      border-color: var(--gold);
      background: var(--gold);
      color: var(--navy);
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PresidentWall {
  protected readonly t = injectTranslator();
  protected readonly store = inject(ProgressStore);
  protected readonly numbersOf = numbersOf;
  protected readonly stars = Array.from({ length: STARS_TO_MASTER }, (_, place) => place + 1);
  protected readonly clearing = signal(false);

  protected readonly tiles = computed(() => {
    const progress = this.store.progress();
    return PRESIDENTS.map((president) => ({
      president,
      stars: progress.stars[president.id],
      mastered: isMastered(progress, president),
    }));
  });
  protected readonly mastered = computed(() => this.tiles().filter(({ mastered }) => mastered).length);
}
