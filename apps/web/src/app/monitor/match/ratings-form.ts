import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { other, type Side } from '@plunge/rules';
import { MAX_COMPLIMENT, NOMINATED_FOR, type Conduct, type Rating, type Tap } from '@plunge/scoresheet';
import { debounceTime, Subject } from 'rxjs';
import compliments from '../../ui/compliments.json';
import scale from '../../ui/rating-scale.json';
import { shortNames } from '../../ui/short-names';
import { SideMark } from '../../ui/side-mark';

const QUALITIES = [
  { key: 'teamwork', title: 'Teamwork' },
  { key: 'sportsmanship', title: 'Sportsmanship' },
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
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RatingsForm {
  readonly ratings = input.required<Record<Side, Rating>>();
  readonly names = input.required<Record<Side, string>>();
  readonly left = input.required<Side>();
  readonly tapped = output<Tap>();

  protected readonly qualities = QUALITIES.map((quality) => ({
    ...quality,
    nominated: NOMINATED_FOR[quality.key],
    levels: scale[quality.key].map((words, place) => ({ words, mark: place + 1 })).reverse(),
  }));
  protected readonly compliments = compliments;
  protected readonly maxLength = MAX_COMPLIMENT;
  protected readonly sides = computed(() => [this.left(), other(this.left())]);
  protected readonly short = computed(() => shortNames(this.names()));
  protected readonly typing = new Subject<{ side: Side; text: string }>();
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
    this.typing
      .pipe(debounceTime(1500), takeUntilDestroyed())
      .subscribe(({ side, text }) => this.compliment(side, text));
  }

  protected rate(side: Side, quality: Conduct, mark: number): void {
    if (this.ratings()[side][quality] !== mark)
      this.tapped.emit({ kind: 'rate', side, rating: { [quality]: mark } });
  }

  protected nominate(side: Side, quality: Conduct): void {
    const field = NOMINATED_FOR[quality];
    this.tapped.emit({ kind: 'rate', side, rating: { [field]: !this.ratings()[side][field] } });
  }

  /** What was picked joins what was written, and can be edited like it. */
  protected pick(side: Side, list: HTMLSelectElement, field: HTMLTextAreaElement): void {
    const text = [field.value.trimEnd(), list.value].filter(Boolean).join(' ');
    if (!field.value.includes(list.value) && text.length <= MAX_COMPLIMENT) field.value = text;
    list.value = '';
    // Any text still waiting to be saved is older than this.
    this.typing.next({ side, text: field.value });
    this.compliment(side, field.value);
  }

  protected compliment(side: Side, text: string): void {
    const compliment = text.slice(0, MAX_COMPLIMENT);
    if (compliment === (this.ratings()[side].compliment ?? '')) return;
    this.tapped.emit({ kind: 'rate', side, rating: { compliment } });
  }
}
