import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  signal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { msg } from '@plunge/i18n';
import { CONDUCTS } from '@plunge/scoresheet';
import { injectTranslator } from '../../../ui/language';
import { ratingScale } from '../../../ui/rating-scale';
import { OpenEvent } from '../../state/open-event';
import { numberedRound, publishedRounds } from '../../state/numbered-round';
import { RatingSlip } from './rating-slip';

const MAX_SHOWN = 40;

@Component({
  selector: 'pc-paper-ratings-screen',
  imports: [RatingSlip, RouterLink],
  templateUrl: './paper-ratings-screen.html',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PaperRatingsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  protected readonly scales = CONDUCTS.map((conduct) => ({
    name: msg(`conduct.${conduct}`),
    levels: ratingScale(conduct),
  }));

  protected readonly numbers = computed(() =>
    [...new Set(publishedRounds(this.event.divisions()).map(({ number }) => number))].sort((x, y) => x - y),
  );
  /** It stays put when another round is published, or marks that are being typed would land in the wrong one. */
  protected readonly number = signal(this.numbers().at(-1) ?? 1);
  protected readonly rounds = numberedRound('desk/{eventId}/rounds/{roundId}/ratings', this.number);
  private readonly matches = computed(() => this.rounds().flatMap(({ matches }) => matches));

  private readonly first = signal(0);
  protected readonly missingTable = signal('');
  protected readonly shown = computed(() => this.matches().slice(this.first(), this.first() + MAX_SHOWN));
  protected readonly notShown = computed(() => this.matches().length - this.shown().length);

  protected open(number: string): void {
    this.number.set(Number(number));
    this.missingTable.set('');
    this.first.set(0);
  }

  protected goTo(table: string): void {
    const index = this.matches().findIndex(
      ({ tableId }) => this.event.tableNumber(tableId) === Number(table),
    );
    this.missingTable.set(index < 0 ? table : '');
    if (index < 0) return;
    this.first.set(this.matches().length > MAX_SHOWN ? index : 0);
    afterNextRender(() => this.markBoxes()[4 * (index - this.first())]?.focus(), { injector: this.injector });
  }

  protected moveOn(from: HTMLInputElement): void {
    const boxes = this.markBoxes();
    (boxes[boxes.indexOf(from) + 1] ?? this.host.querySelector('input'))?.focus();
  }

  private markBoxes(): HTMLInputElement[] {
    return Array.from(this.host.querySelectorAll<HTMLInputElement>('input.mark'));
  }
}
