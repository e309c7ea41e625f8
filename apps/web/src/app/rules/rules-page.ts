import { afterNextRender, ChangeDetectionStrategy, Component, effect, inject } from '@angular/core';
import { Title } from '@angular/platform-browser';
import {
  packNames,
  DEFAULT_RULINGS,
  editionName,
  EDITIONS,
  kindName,
  kindOf,
  RULE_SETS,
  type RuleSet,
} from '@plunge/rules';
import { RuleCard } from '../scoring/rule-card';
import { Brand } from '../ui/brand';
import { injectTranslator } from '../ui/language';
import { LanguageSwitch } from '../ui/language-switch';
import { ErasAndIcons } from './eras-and-icons';
import { MatchRules } from './match-rules';
import { Settings } from './settings';

/** Every game's rules, from the data that scores it. Each game prints on a page of its own. */
@Component({
  selector: 'pc-rules-page',
  imports: [Brand, LanguageSwitch, ErasAndIcons, MatchRules, RuleCard, Settings],
  templateUrl: './rules-page.html',
  styleUrls: ['../play/masthead.css', './rules-page.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesPage {
  protected readonly t = injectTranslator();
  protected readonly ruleSets = RULE_SETS;
  protected readonly rulings = DEFAULT_RULINGS;
  protected readonly editionName = editionName;
  protected readonly kindName = kindName;
  protected readonly kindOf = kindOf;
  protected readonly packNames = packNames;
  protected readonly editions = EDITIONS.map((id) => ({
    name: editionName(id),
    ruleSets: RULE_SETS.filter(({ edition }) => edition === id),
  }));
  /** A bare fragment would resolve against the page's base, and leave for the home page. */
  protected readonly here = `${location.pathname}#`;

  constructor() {
    const title = inject(Title);
    effect(() => title.setTitle(this.t('rules.title')));
    // The browser looked for the fragment before the page was drawn.
    afterNextRender(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
  }

  protected shortKind(ruleSet: RuleSet): string {
    return this.t(`rules.kind.${kindOf(ruleSet)}`);
  }

  protected print(): void {
    print();
  }
}
