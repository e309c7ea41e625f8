import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
  type OnInit,
} from '@angular/core';
import { FormsModule } from '@angular/forms';
import { Router, RouterLink } from '@angular/router';
import type { DeskSeason, FinalChange, FinalChoice, FinalPreview } from '@plunge/contracts';
import { allOf } from '@plunge/i18n';
import { MAX_TEAMS } from '@plunge/tournament';
import { request, RequestFailure } from '../../connection/http';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { ChoiceGroup, type Choice } from '../controls/choice-group';
import { Modal } from '../controls/modal';
import { NumberField } from '../controls/number-field';
import { Refusal } from '../controls/refusal';
import { QualifierList } from './qualifier-list';

/** Shows who would go to the season's final, and makes it or brings its teams up to date. */
@Component({
  selector: 'pc-final-dialog',
  imports: [ChoiceGroup, FormsModule, Modal, NumberField, QualifierList, Refusal, RouterLink],
  templateUrl: './final-dialog.html',
  host: { class: 'no-box' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FinalDialog implements OnInit {
  readonly view = input.required<DeskSeason>();
  readonly closed = output();

  protected readonly t = injectTranslator();
  private readonly router = inject(Router);
  protected readonly preview = signal<FinalPreview | undefined>(undefined);
  protected readonly name = signal('');
  protected readonly date = signal('');
  protected readonly attempt = new Attempt();
  protected readonly allOf = allOf;
  protected readonly mostTeams = MAX_TEAMS;
  protected readonly sources = computed((): Choice<FinalChoice['from']>[] => [
    { value: 'events', label: this.t('finals.from.events') },
    { value: 'season', label: this.t('finals.from.season') },
  ]);
  protected readonly hasSeveralDivisions = computed(() => this.view().divisions.length > 1);

  /** It is ahead of the preview while one is on its way. */
  private choice: FinalChange = {};
  private previewing = Promise.resolve();

  ngOnInit(): void {
    this.name.set(this.t('finals.name', { season: this.view().name }));
    this.choose({});
  }

  /** Previews are asked for in turn, so the last answer is for the last choice. */
  protected choose(change: FinalChange): void {
    this.choice = { ...this.choice, ...change };
    this.attempt.failure.set(undefined);
    this.previewing = this.previewing.then(() => this.read());
  }

  protected toggle(list: 'declined' | 'chosen', teamId: string): void {
    const ids = this.choice[list] ?? [];
    this.choose({ [list]: ids.includes(teamId) ? ids.filter((id) => id !== teamId) : [...ids, teamId] });
  }

  protected async make(): Promise<void> {
    const isMade = await this.attempt.run(async () => {
      await this.previewing;
      const body = {
        ...this.choice,
        name: this.name(),
        date: this.date() || undefined,
        teamIds: this.preview()?.teamIds,
      };
      const { id } = await request('POST seasons/{seasonId}/final', { seasonId: this.view().id, body });
      await this.router.navigate(['/desk/events', id, 'teams']);
    });
    if (!isMade) this.previewing = this.previewing.then(() => this.read());
  }

  private async read(): Promise<void> {
    try {
      const preview = await request('POST seasons/{seasonId}/final/preview', {
        seasonId: this.view().id,
        body: this.choice,
      });
      this.choice = { ...preview.choice, ...this.choice };
      this.preview.set(preview);
    } catch (error) {
      if (!(error instanceof RequestFailure)) throw error;
      this.attempt.failure.set(error);
    }
  }
}
