import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { other, type Side } from '@plunge/rules';
import { MAX_COMPLIMENT, NOMINATED_FOR, type Conduct, type Rating, type Tap } from '@plunge/scoresheet';
import { injectTranslator } from '../../ui/language';
import { ratingScale } from '../../ui/rating-scale';
import { READY_COMPLIMENTS, shownCompliment, storedCompliment } from '../../ui/ready-compliments';
import { shortNames } from '../../ui/short-names';
import { SideMark } from '../../ui/side-mark';

const SAVE_AFTER_MS = 1500;

const QUALITIES = [
  { key: 'teamwork', title: 'conduct.teamwork' },
  { key: 'sportsmanship', title: 'conduct.sportsmanship' },
] as const;

/** How many of the four ratings have been given. */
export function ratingsGiven({ a, b }: Record<Side, Rating>): number {
  return [a.teamwork, a.sportsmanship, b.teamwork, b.sportsmanship].filter(Boolean).length;
}

/** Each description has a button for either team beside it, on the side where that team sits. */
@Component({
  selector: 'pc-ratings-form',
  imports: [SideMark],
  templateUrl: './ratings-form.html',
  styles: `
    .level {
      display: grid;
      grid-template-columns: 3.5rem minmax(0, 1fr) 3.5rem;
      align-items: center;
      gap: 0.5rem;
      line-height: 1.2;
      text-align: center;
    }
    .level > span {
      grid-area: 1 / 2;
    }
    h2 {
      font-size: 1.15rem;
    }
    .heads {
      font-weight: 650;
      line-height: 1.2;
    }
    .heads > :last-child {
      text-align: right;
    }
    .card {
      gap: 0.2rem;
      padding: 0.5rem 0.6rem;
    }
  `,
  host: { class: 'stack', '(window:pagehide)': 'save()', '(document:visibilitychange)': 'save()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RatingsForm {
  protected readonly t = injectTranslator();
  readonly ratings = input.required<Record<Side, Rating>>();
  readonly names = input.required<Record<Side, string>>();
  readonly left = input.required<Side>();
  /** Whether it takes compliments. */
  readonly typing = input.required<boolean>();
  readonly tapped = output<Tap>();

  protected readonly qualities = QUALITIES.map((quality) => ({
    ...quality,
    nominated: NOMINATED_FOR[quality.key],
    levels: ratingScale(quality.key)
      .map((words, place) => ({ words, mark: place + 1 }))
      .reverse(),
  }));
  protected readonly compliments = computed(() =>
    READY_COMPLIMENTS.map((stored) => ({ stored, shown: shownCompliment(stored, this.t) })),
  );
  protected readonly maxLength = MAX_COMPLIMENT;
  protected readonly sides = computed(() => [this.left(), other(this.left())]);
  protected readonly short = computed(() => shortNames(this.names()));
  /** A compliment that is being typed, and is not on the sheet yet. */
  protected readonly draft = signal<{ side: Side; text: string } | undefined>(undefined);
  /** It stays true when the text is deleted, so that the drawer does not close under the monitor's fingers. */
  protected readonly complimented = linkedSignal<Record<Side, Rating>, boolean>({
    source: this.ratings,
    computation: ({ a, b }, before) => !!(before?.value || a.compliment || b.compliment),
  });
  /** The place of the first card that wants a tap. The prizes come last. */
  protected readonly due = computed(() => {
    const { a, b } = this.ratings();
    return [...QUALITIES.map(({ key }) => !a[key] || !b[key]), true].indexOf(true);
  });

  constructor() {
    const { nativeElement: host } = inject<ElementRef<HTMLElement>>(ElementRef);
    // A short phone has room for one card. They look alike, so the next is seen to slide in.
    let rating = false;
    afterRenderEffect(() => {
      // A page that opens with every rating given stays at its top, where the news is.
      rating ||= this.due() < QUALITIES.length;
      if (!rating) return;
      const behavior = matchMedia('(prefers-reduced-motion)').matches ? 'instant' : 'smooth';
      host.children[this.due()]?.scrollIntoView({ block: 'nearest', behavior });
    });
    // A phone may go into a pocket with the field still open.
    effect((onCleanup) => {
      if (!this.draft()) return;
      const pause = setTimeout(() => this.save(), SAVE_AFTER_MS);
      onCleanup(() => clearTimeout(pause));
    });
  }

  protected rate(side: Side, quality: Conduct, mark: number): void {
    if (this.ratings()[side][quality] !== mark)
      this.tapped.emit({ kind: 'rate', side, rating: { [quality]: mark } });
  }

  protected nominate(side: Side, quality: Conduct): void {
    const field = NOMINATED_FOR[quality];
    this.tapped.emit({ kind: 'rate', side, rating: { [field]: !this.ratings()[side][field] } });
  }

  protected shown(side: Side): string {
    return shownCompliment(this.written(side), this.t);
  }

  protected type(side: Side, shown: string): void {
    this.write(side, storedCompliment(shown, this.t));
  }

  private written(side: Side): string {
    const draft = this.draft();
    return draft?.side === side ? draft.text : (this.ratings()[side].compliment ?? '');
  }

  private write(side: Side, text: string): void {
    if (this.draft()?.side !== side) this.save();
    this.draft.set({ side, text: text.slice(0, MAX_COMPLIMENT) });
  }

  /** What was picked joins what was written, and can be edited like it. */
  protected pick(side: Side, list: HTMLSelectElement): void {
    const written = this.written(side);
    const text = [written.trimEnd(), list.value].filter(Boolean).join(' ');
    if (!written.includes(list.value) && text.length <= MAX_COMPLIMENT) this.write(side, text);
    list.value = '';
    this.save();
  }

  protected save(): void {
    const draft = this.draft();
    this.draft.set(undefined);
    if (draft && draft.text !== (this.ratings()[draft.side].compliment ?? ''))
      this.tapped.emit({ kind: 'rate', side: draft.side, rating: { compliment: draft.text } });
  }
}
