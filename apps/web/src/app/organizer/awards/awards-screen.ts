import { ChangeDetectionStrategy, Component, computed, inject, signal, viewChildren } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { DeskAward, Reveal, Spread } from '@plunge/contracts';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { Attempt } from '../controls/attempt';
import { Autosave } from '../controls/autosave';
import { Refusal } from '../controls/refusal';
import { SaveNote } from '../controls/save-note';
import { AwardDialog } from './award-dialog';
import { ChosenAward } from './chosen-award';
import { DivisionPlaces } from './division-places';
import { EventAwards } from './event-awards';
import { TooFewRatings } from './too-few-ratings';

@Component({
  selector: 'pc-awards-screen',
  imports: [AwardDialog, ChosenAward, DivisionPlaces, Refusal, RouterLink, SaveNote, TooFewRatings],
  templateUrl: './awards-screen.html',
  host: { class: 'screen' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AwardsScreen {
  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly awards = inject(EventAwards);
  protected readonly attempt = new Attempt();
  protected readonly dialog = signal<{ award?: DeskAward } | undefined>(undefined);
  protected readonly setting = new Autosave<Spread>(
    () => ({ spread: this.awards.view()?.spread ?? false }),
    (_change, body) => this.event.ask('PUT ~/awards/spread', { body }),
  );

  protected readonly hidden = computed(() =>
    this.awards.all().filter(({ revealed, teamIds }) => !revealed && teamIds.length > 0),
  );
  /** "Reveal all" leaves out the places that would give hidden results away. */
  protected readonly revealable = computed(() => this.hidden().filter(({ resultsHidden }) => !resultsHidden));
  protected readonly revealed = computed(() => this.awards.all().filter(({ revealed }) => revealed));
  protected readonly chosen = computed(() => this.awards.all().filter(({ kind }) => kind !== 'place'));

  private readonly cards = viewChildren(ChosenAward);

  /** A winner shows as soon as it is ticked, before any snapshot has it, and is among "all" from then on. */
  protected revealAll(): void {
    const ticked = this.cards().flatMap((card) => (card.picked().length > 0 ? card.award() : []));
    this.reveal([...new Set([...this.revealable(), ...ticked.filter(({ revealed }) => !revealed)])], true);
  }

  protected reveal(awards: readonly DeskAward[], revealed: boolean): void {
    const reveal: Reveal = { awardIds: awards.map(({ id }) => id), revealed };
    void this.attempt.run(() => this.event.ask('POST ~/awards/reveal', { body: reveal }));
  }
}
