import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { cluesFor, noteOn, PRESIDENTS, type President } from '@plunge/rules';
import { injectFocus } from '../ui/focus';
import { injectTranslator } from '../ui/language';
import { finder } from '../ui/name-search';
import { Cheer } from './cheer';
import { ProgressStore } from './progress-store';
import { cluesGiven, guessed, isOver, MOST_CLUES, newRiddle, riddleMarks, solvedBy } from './riddle';
import { numbersOf, yearsOf } from './words';

const BY_SURNAME = [...PRESIDENTS].sort((x, y) => x.surname.localeCompare(y.surname, 'en'));

/** Who's the President?, with the page as the clue giver. */
@Component({
  selector: 'pc-who-game',
  imports: [Cheer],
  templateUrl: './who-game.html',
  styleUrl: './who-game.css',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WhoGame {
  protected readonly t = injectTranslator();
  protected readonly mostClues = MOST_CLUES;
  protected readonly cluesFor = cluesFor;
  protected readonly noteOn = noteOn;
  protected readonly numbersOf = numbersOf;
  protected readonly yearsOf = yearsOf;
  private readonly store = inject(ProgressStore);
  private readonly focus = injectFocus();

  protected readonly riddle = signal(newRiddle(this.store.progress(), Math.random));
  protected readonly typed = signal('');
  protected readonly mastered = signal<President[]>([]);

  protected readonly clues = computed(() => cluesGiven(this.riddle()));
  protected readonly over = computed(() => isOver(this.riddle()));
  protected readonly named = computed(() => solvedBy(this.riddle()));
  protected readonly choices = computed(() => {
    const holdsTyped = finder(this.typed());
    return BY_SURNAME.filter(
      (each) =>
        !this.riddle().guesses.includes(each) && holdsTyped([each.name, `${each.firstName} ${each.surname}`]),
    );
  });

  protected givenName({ name, surname }: President): string {
    return name.slice(0, name.lastIndexOf(surname));
  }

  protected guess(president: President | undefined): void {
    this.riddle.update((riddle) => guessed(riddle, president));
    this.typed.set('');
    if (this.over()) this.mastered.set(this.store.mark(riddleMarks(this.riddle())));
    this.showTop();
  }

  /** Enter takes the one name that is left, or the one that was typed whole, as John Adams is beside his son. */
  protected guessTyped(): void {
    const choices = this.choices();
    const whole = choices.find(({ name }) => name.toLowerCase() === this.typed().trim().toLowerCase());
    if (whole || choices.length === 1) this.guess(whole ?? choices[0]);
    else this.focus('.choices button');
  }

  protected next(): void {
    this.riddle.update(({ secret }) => newRiddle(this.store.progress(), Math.random, secret));
    this.showTop();
  }

  private showTop(): void {
    scrollTo(0, 0);
    this.focus('h2');
  }
}
