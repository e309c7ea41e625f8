import { ChangeDetectionStrategy, Component } from '@angular/core';
import { DEFAULT_FORMAT, findRuleSet, pointsFor } from '@plunge/rules';
import { injectTranslator } from '../ui/language';

@Component({
  selector: 'pc-match-rules',
  template: `
    <h2>{{ t('rules.matches') }}</h2>
    @let words = t.parts('rules.points', { win, tie });
    <p>
      {{ words[0] }}<b>{{ words[1] }}</b
      >{{ words[2] }}
    </p>
    <h3>{{ t('rules.round') }}</h3>
    <p>{{ t('rules.roundText', { games: rotation }) }}</p>
    <h3>{{ t('rules.firstTo') }}</h3>
    <p>{{ t('rules.firstToText') }}</p>
    <h3>{{ t('scoring.example') }}</h3>
    <p>{{ t('rules.example', { points: win + tie }) }}</p>
    <div class="notice warn">
      <h3>{{ t('scoring.houseRules') }}</h3>
      <p class="small">{{ t('rules.gaps') }}</p>
      <ul>
        <li>{{ t('rules.void') }}</li>
        <li>{{ t('rules.decided') }}</li>
        <li>{{ t('rules.youngest') }}</li>
        <li>{{ t('rules.clock') }}</li>
        <li>{{ t('rules.cardWins') }}</li>
      </ul>
    </div>
  `,
  styleUrl: './prose.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchRules {
  protected readonly t = injectTranslator();
  protected readonly win = pointsFor('a').a;
  protected readonly tie = pointsFor('tie').a;
  protected readonly rotation = DEFAULT_FORMAT.rotation.flatMap((id) => findRuleSet(id)?.name ?? []);
}
