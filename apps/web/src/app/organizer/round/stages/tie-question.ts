import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import type { Tie, TieAnswer, TieMethod } from '@plunge/tournament';
import { RequestFailure } from '../../../connection/http';
import { counted, listed } from '../../../ui/wording';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';

const METHOD_WORDS: Record<TieMethod, string> = {
  lot: 'The lot',
  pick: 'Your pick',
  'deciding-game': 'The deciding game',
};

/** Asks which of some level teams go on, and shows the answer until the stage begins. */
@Component({
  selector: 'pc-tie-question',
  imports: [Refusal],
  templateUrl: './tie-question.html',
  styles: `
    .way .button {
      flex: 0 1 12.5rem;
    }
  `,
  host: {
    class: 'notice stack tight',
    '[class.warn]': '!tie().method',
    '[class.plain]': 'tie().method',
    role: 'group',
    '[attr.aria-label]': '"A tie for " + stageName()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TieQuestion {
  readonly stageId = input.required<string>();
  readonly stageName = input.required<string>();
  readonly tie = input.required<Tie>();

  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  /** Snapshots come with every result, and only a change to the tie itself may reset what has been chosen. */
  private readonly version = computed(() => JSON.stringify(this.tie()));
  protected readonly step = linkedSignal<string, 'answered' | 'asking' | 'pick' | 'deciding-game'>({
    source: this.version,
    computation: () => (untracked(this.tie).method ? 'answered' : 'asking'),
  });
  protected readonly chosen = linkedSignal<string, string[]>({ source: this.version, computation: () => [] });

  protected readonly places = computed(() => counted(this.tie().byLot.length, 'place'));
  protected readonly decidedBy = computed(() => METHOD_WORDS[this.tie().method ?? 'lot']);

  protected names(ids: readonly string[]): string {
    return listed(
      ids.map((id) => this.event.teamName(id)),
      ids.length,
    );
  }

  protected outcome(goOn: readonly string[]): string {
    const out = this.tie().teams.filter((id) => !goOn.includes(id));
    return `sends ${this.names(goOn)} on, and leaves out ${this.names(out)}.`;
  }

  protected choose(id: string, on: boolean): void {
    this.attempt.failure.set(undefined);
    this.chosen.update((ids) => (on ? [...ids, id] : ids.filter((each) => each !== id)));
  }

  protected async answer(method: TieMethod, goOn: string[]): Promise<void> {
    const answer: TieAnswer = { teams: this.tie().teams, goOn, method };
    const saved = await this.attempt.run(async () => {
      if (goOn.length !== this.tie().byLot.length)
        throw new RequestFailure('bad-input', `Choose ${counted(this.tie().byLot.length, 'team')} to go on.`);
      await this.event.ask('POST ~/stages/{stageId}/ties', { stageId: this.stageId(), body: answer });
    });
    if (saved && this.tie().method) this.step.set('answered');
  }
}
