import { ChangeDetectionStrategy, Component, computed, inject, input, output, signal } from '@angular/core';
import type { DeskAward, Winners } from '@plunge/contracts';
import { joined } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { finder } from '../../ui/name-search';
import { OpenEvent } from '../state/open-event';
import { Autosave } from '../controls/autosave';
import { SaveNote } from '../controls/save-note';
import { CandidateRow } from './candidate-row';
import { EventAwards } from './event-awards';
import { RevealButton } from './reveal-button';
import { verdictWords } from './shortlist-words';

const [SHORTLIST, MAX_NOMINEES, MAX_LISTED] = [5, 5, 50];

/** An award whose winners people pick, from its shortlist if it has one, or from all the teams. */
@Component({
  selector: 'pc-chosen-award',
  imports: [CandidateRow, RevealButton, SaveNote],
  templateUrl: './chosen-award.html',
  host: { class: 'card stack tight', role: 'group', '[attr.aria-label]': 'title()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChosenAward {
  readonly award = input.required<DeskAward>();
  readonly edited = output();

  protected readonly t = injectTranslator();
  private readonly event = inject(OpenEvent);
  private readonly awards = inject(EventAwards);
  protected readonly title = computed(() => this.t(this.awards.fullTitle(this.award())));
  protected readonly shortlist = computed(() => this.awards.view()?.shortlists[this.award().id]);
  protected readonly verdict = computed(() => {
    const list = this.shortlist();
    const sentences = list ? verdictWords(list, (id) => this.event.teamName(id)) : [];
    return sentences.length > 0 ? joined(sentences) : undefined;
  });
  protected readonly leftOff = computed(() => this.namesOf(this.shortlist()?.leftOff ?? []));

  protected readonly winners = new Autosave<Winners>(
    () => ({ teamIds: this.award().teamIds }),
    (_change, body) => this.event.ask('PUT ~/awards/{awardId}/winners', { awardId: this.award().id, body }),
  );
  readonly picked = computed(() => this.winners.values().teamIds);
  protected readonly pickedNames = computed(() => this.namesOf(this.picked()));

  protected readonly everyone = signal(false);
  protected readonly sought = signal('');

  private readonly ranked = computed(() => this.shortlist()?.candidates.map(({ team }) => team) ?? []);
  /** Rated teams, best first, and then the rest: an organizer may have seen what no monitor rated. */
  private readonly field = computed(() => {
    const open = this.event
      .teams()
      .filter(
        ({ status, divisionId }) =>
          status !== 'withdrawn' && (this.award().divisionId ?? divisionId) === divisionId,
      );
    return [...new Set([...this.ranked(), ...open.map(({ id }) => id), ...this.picked()])];
  });
  protected readonly matching = computed(() => {
    const matches = finder(this.sought());
    return this.field().filter((id) => matches([this.event.teamName(id)]));
  });
  protected readonly shown = computed(() => {
    if (this.everyone()) return this.matching().slice(0, MAX_LISTED);
    const top = this.ranked().slice(0, SHORTLIST);
    const nominees = Object.entries(this.shortlist()?.nominations ?? {})
      .filter(([id]) => !top.includes(id))
      .sort(([, one], [, other]) => other - one)
      .slice(0, MAX_NOMINEES);
    const short = new Set([...top, ...nominees.map(([id]) => id), ...this.picked()]);
    return this.field().filter((id) => short.has(id));
  });
  protected readonly more = computed(() => this.field().length > this.shown().length);

  protected toggle(teamId: string): void {
    const picked = this.picked();
    this.winners.change({
      teamIds: picked.includes(teamId) ? picked.filter((id) => id !== teamId) : [...picked, teamId],
    });
  }

  private namesOf(teamIds: readonly string[]): string[] {
    return teamIds.map((id) => this.event.teamName(id));
  }
}
