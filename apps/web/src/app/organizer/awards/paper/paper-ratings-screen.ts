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
import { CONDUCTS } from '@plunge/scoresheet';
import { liveTopic } from '../../../connection/live';
import scale from '../../../ui/rating-scale.json';
import { OpenEvent } from '../../event/open-event';
import { RatingSlip } from './rating-slip';

const MOST_SHOWN = 40;

@Component({
  selector: 'pc-paper-ratings-screen',
  imports: [RatingSlip, RouterLink],
  templateUrl: './paper-ratings-screen.html',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PaperRatingsScreen {
  protected readonly event = inject(OpenEvent);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  protected readonly scales = CONDUCTS.map((conduct) => ({ conduct, levels: scale[conduct] }));

  protected readonly rounds = computed(() =>
    this.event
      .divisions()
      .flatMap(({ name, stages }, _, divisions) =>
        stages
          .flatMap(({ rounds }) => rounds.filter(({ published }) => published))
          .map(({ id, number }) => ({
            id,
            number,
            label: `Round ${number}${divisions.length > 1 ? `, ${name}` : ''}`,
          })),
      )
      .sort((one, other) => one.number - other.number),
  );
  /** It stays put when another round is published, or marks that are being typed would land in the wrong one. */
  protected readonly roundId = signal(
    this.rounds().find(({ number }) => number === this.rounds().at(-1)?.number)?.id,
  );
  private readonly topic = liveTopic('desk/{eventId}/rounds/{roundId}/ratings', () => {
    const roundId = this.roundId() ?? this.rounds()[0]?.id;
    return roundId ? { eventId: this.event.id(), roundId } : undefined;
  });
  private readonly matches = computed(() => this.topic().snapshot?.matches ?? []);

  private readonly first = signal(0);
  protected readonly missingTable = signal('');
  protected readonly shown = computed(() => this.matches().slice(this.first(), this.first() + MOST_SHOWN));
  protected readonly notShown = computed(() => this.matches().length - this.shown().length);

  protected open(roundId: string): void {
    this.roundId.set(roundId);
    this.first.set(0);
  }

  protected goTo(table: string): void {
    const index = this.matches().findIndex(
      ({ tableId }) => this.event.tableNumber(tableId) === Number(table),
    );
    this.missingTable.set(index < 0 ? table : '');
    if (index < 0) return;
    this.first.set(this.matches().length > MOST_SHOWN ? index : 0);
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
