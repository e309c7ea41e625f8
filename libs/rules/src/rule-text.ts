import { hasFirstTeam, type RuleSet } from './rule-set';
import { RULING_WORDS, type ChoiceWords, type RulingName, type Rulings } from './rulings';

export interface RuleText {
  setUp: string;
  steps: string[];
  whoWins: string;
  example: string;
  /** Ours, not the publisher's. */
  houseRules: string[];
}

/** A game's rules in words. The numbers in "who wins" and in the closing steps are the ones that score it. */
export function ruleText(ruleSet: RuleSet, rulings: Rulings): RuleText {
  const { steps, whoWins, houseRules = [] } = mechanicText(ruleSet);
  const settings: RulingName[] = [
    ...(ruleSet.settings ?? []),
    ...(hasFirstTeam(ruleSet) ? [] : ['bothCall' as const]),
  ];
  const option = 'option' in ruleSet ? ruleSet.option : undefined;
  const when =
    ruleSet.mechanic === 'tricks' ? 'when it is not leading, before it plays' : 'before it answers';
  const optionStep = option && `Once a game, each team may call "${option.name}" ${when}. ${option.effect}`;
  return {
    setUp: [ruleSet.deal, ruleSet.setUp].filter(Boolean).join(' '),
    steps: [...ruleSet.steps, ...steps, ...(optionStep ? [optionStep] : [])],
    whoWins,
    example: ruleSet.example,
    houseRules: [
      ...(ruleSet.houseRules ?? []),
      ...houseRules,
      ...settings.map((name) => rulingText(name, rulings)),
    ],
  };
}

/** One setting as a house rule, in the choice that is in force. */
function rulingText(name: RulingName, rulings: Rulings): string {
  const choices: Partial<Record<string, ChoiceWords>> = RULING_WORDS[name].choices;
  return `★ ${RULING_WORDS[name].title}: ${choices[rulings[name]]?.effect}`;
}

function mechanicText(ruleSet: RuleSet): { steps: string[]; whoWins: string; houseRules?: string[] } {
  switch (ruleSet.mechanic) {
    case 'race':
      return {
        steps: [
          `The first "HistoryPlunge" gives the other team ${ruleSet.seconds} seconds to finish and call it too.`,
        ],
        whoWins: `A team is right if ${ruleSet.rightIf}. The first caller is checked, and wins if it is right. If not, the other team steals the win by being right and in time. Failing both, it is a tie.`,
        houseRules: [
          `A call on second ${ruleSet.seconds} is in time. The monitor has the last word, not the timer.`,
        ],
      };
    case 'tricks': {
      const half = ruleSet.tricks / 2;
      const level = Number.isInteger(half) ? ` At ${half}–${half}, whoever took the last trick wins.` : '';
      return {
        steps: ['The first team leads to begin with. After that, whoever takes a trick leads the next.'],
        whoWins: `Play ${ruleSet.tricks} tricks; the team that takes more wins.${level} There are no ties.`,
      };
    }
    case 'fewest-guesses':
      return {
        steps: [],
        whoWins: `Each team has up to ${ruleSet.guesses} guesses, and the one that needs fewer wins. It is a tie if they need as many, or if both miss.`,
        houseRules: ['Being right on the last guess beats missing altogether.'],
      };
    case 'most-right':
      return {
        steps: [],
        whoWins: ruleSet.keepsCards
          ? `The team that ends with more of the ${ruleSet.cards * 2} cards wins. ${ruleSet.cards} each is a tie.`
          : `The team with more right out of ${ruleSet.cards} wins. A level score is a tie.`,
      };
    case 'guess-budget':
      return {
        steps: [
          `A team has ${ruleSet.guessesInAll} guesses for its whole turn, and at most ${ruleSet.guessesPerCard} on one card.`,
        ],
        whoWins: `The team that names more wins. If both name all ${ruleSet.cards}, the one that used fewer guesses wins. Any other level score is a tie.`,
      };
  }
}
