import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { DeskMatch } from '@plunge/contracts';
import { joined, msg } from '@plunge/i18n';
import { canTie, choiceWords, findRuleSet, fullName, SIDES, type MatchFormat } from '@plunge/rules';
import { CONDUCTS } from '@plunge/scoresheet';
import { injectTranslator } from '../../ui/language';
import { OpenEvent } from '../state/open-event';
import { matchRules } from './match-rules';
import { PrintJob } from './print-job';

const GAMES = 10;

/** Half a page on which to score one match. With no match it is blank. */
@Component({
  selector: 'pc-score-sheet',
  templateUrl: './score-sheet.html',
  styleUrl: './score-sheet.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreSheet {
  readonly format = input.required<MatchFormat>();
  readonly match = input<DeskMatch>();

  protected readonly t = injectTranslator();
  protected readonly event = inject(OpenEvent);
  protected readonly job = inject(PrintJob);
  protected readonly sides = SIDES;
  protected readonly conducts = CONDUCTS;
  protected readonly rules = computed(() => {
    // Only a bracket's rounds have names.
    const inBracket = this.event.round(this.match()?.roundId ?? '')?.name;
    const tied = msg('print.rules.tiedMatch', { then: choiceWords(this.format().rulings.levelMatch).effect });
    return joined([...matchRules(this.format()), ...(inBracket ? [tied] : [])]);
  });
  protected readonly games = computed(() => {
    const { rotation } = this.format();
    return Array.from({ length: GAMES }, (_, place) => {
      const ruleSet = findRuleSet(rotation[place % rotation.length] ?? '');
      return { name: ruleSet ? this.t(fullName(ruleSet)) : '', canTie: !ruleSet || canTie(ruleSet) };
    });
  });
  protected readonly particulars = computed(() => {
    const match = this.match();
    if (!match) return '';
    const { job } = this;
    return [job.roundTitle(), job.placeOf(match), job.startOf(match), job.monitorOf(match)]
      .filter(Boolean)
      .join(' · ');
  });

  /** In points, so that even the longest name leaves two sheets to a page. */
  protected sizeOf({ length }: string): number {
    return length <= 24 ? 12 : length <= 60 ? 8.5 : 6.5;
  }
}
