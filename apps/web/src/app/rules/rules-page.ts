import { afterNextRender, ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Title } from '@angular/platform-browser';
import { packNames, DEFAULT_RULINGS, EDITION_NAMES, kindOf, RULE_SETS } from '@plunge/rules';
import { RuleCard } from '../scoring/rule-card';
import { Brand } from '../ui/brand';
import { ErasAndIcons } from './eras-and-icons';
import { MatchRules } from './match-rules';
import { Settings } from './settings';

/** Every game's rules, from the data that scores it. Each game prints on a page of its own. */
@Component({
  selector: 'pc-rules-page',
  imports: [Brand, ErasAndIcons, MatchRules, RuleCard, Settings],
  templateUrl: './rules-page.html',
  styleUrl: './rules-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesPage {
  protected readonly ruleSets = RULE_SETS;
  protected readonly rulings = DEFAULT_RULINGS;
  protected readonly editionNames = EDITION_NAMES;
  protected readonly kindOf = kindOf;
  protected readonly packNames = packNames;
  protected readonly editions = Object.entries(EDITION_NAMES).map(([id, name]) => ({
    name,
    ruleSets: RULE_SETS.filter(({ edition }) => edition === id),
  }));
  /** A bare fragment would resolve against the page's base, and leave for the home page. */
  protected readonly here = `${location.pathname}#`;

  constructor() {
    inject(Title).setTitle('Rules · Plunge Console');
    // The browser looked for the fragment before the page was drawn.
    afterNextRender(() => document.getElementById(location.hash.slice(1))?.scrollIntoView());
  }

  protected print(): void {
    print();
  }
}
