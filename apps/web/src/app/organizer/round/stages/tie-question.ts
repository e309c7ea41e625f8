import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  untracked,
} from '@angular/core';
import { allOf, msg, type Message } from '@plunge/i18n';
import type { Tie, TieAnswer, TieMethod } from '@plunge/tournament';
import { injectTranslator } from '../../../ui/language';
import { RequestFailure } from '../../../connection/http';
import { OpenEvent } from '../../state/open-event';
import { Attempt } from '../../controls/attempt';
import { Refusal } from '../../controls/refusal';

const OUTCOMES = {
  lot: 'round.outcomeAtRandom',
  pick: 'round.outcomeByPick',
  'deciding-game': 'round.outcomeByGame',
} as const;

/** Asks which of some level teams go on, and shows the answer until the stage begins. */
@Component({
  selector: 'pc-tie-question',
  imports: [Refusal],
  templateUrl: './tie-question.html',
  styles: `
    .way .button {
      flex: 0 1 15rem;
    }
  `,
  host: {
    class: 'notice stack tight',
    '[class.warn]': '!tie().method',
    '[class.plain]': 'tie().method',
    role: 'group',
    '[attr.aria-label]': 'label()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TieQuestion {
  readonly stageId = input.required<string>();
  readonly stageName = input.required<Message>();
  readonly tie = input.required<Tie>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly attempt = new Attempt();
  /** Snapshots come with every result, and only a change to the tie itself may reset what has been chosen. */
  private readonly version = computed(() => JSON.stringify(this.tie()));
  protected readonly step = linkedSignal<string, 'answered' | 'asking' | 'pick' | 'deciding-game'>({
    source: this.version,
    computation: () => (untracked(this.tie).method ? 'answered' : 'asking'),
  });
  protected readonly chosen = linkedSignal<string, string[]>({ source: this.version, computation: () => [] });

  protected readonly label = computed(() => this.t('round.tieFor', { stage: this.stageName() }));
  protected readonly places = computed(() => this.tie().byLot.length);

  protected names(ids: readonly string[]): Message {
    return allOf(ids.map((id) => this.event.teamName(id)));
  }

  protected outcome(method: TieMethod | null, goOn: readonly string[]): Message {
    const out = this.tie().teams.filter((id) => !goOn.includes(id));
    return msg(OUTCOMES[method ?? 'lot'], { teams: this.names(goOn), leftOut: this.names(out) });
  }

  protected choose(id: string, on: boolean): void {
    this.attempt.failure.set(undefined);
    this.chosen.update((ids) => (on ? [...ids, id] : ids.filter((each) => each !== id)));
  }

  protected async answer(method: TieMethod, goOn: string[]): Promise<void> {
    const answer: TieAnswer = { teams: this.tie().teams, goOn, method };
    const saved = await this.attempt.run(async () => {
      if (goOn.length !== this.tie().byLot.length)
        throw new RequestFailure('bad-input', msg('round.chooseCount', { count: this.places() }));
      await this.event.ask('POST ~/stages/{stageId}/ties', { stageId: this.stageId(), body: answer });
    });
    if (saved && this.tie().method) this.step.set('answered');
  }
}
