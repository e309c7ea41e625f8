import { joined, type Message } from '@plunge/i18n';
import { hasFirstTeam, type OnceAGame, type RuleSet } from './rule-set';
import type { Rulings } from './rulings';
import { text, type TextName } from './text';

export interface RuleText {
  setUp: Message;
  steps: Message[];
  whoWins: Message;
  example: Message;
  /** Ours, not the publisher's. */
  houseRules: Message[];
}

const texts = (names: readonly TextName[] = []): Message[] => names.map((name) => text(name));

export function dealText({ deal }: RuleSet): Message {
  return text(deal);
}

export function optionName({ name }: OnceAGame): Message {
  return text(name);
}

/** A game's rules in words. The numbers in "who wins" and in the closing steps are the ones that score it. */
export function ruleText(ruleSet: RuleSet, rulings: Rulings): RuleText {
  const { steps = [], whoWins, houseRules = [] } = mechanicText(ruleSet);
  const settings = [...(ruleSet.settings ?? []), ...(hasFirstTeam(ruleSet) ? [] : ['bothCall' as const])];
  return {
    setUp: joined(texts(ruleSet.setUp ? [ruleSet.deal, ruleSet.setUp] : [ruleSet.deal])),
    steps: [...texts(ruleSet.steps), ...steps, ...optionSteps(ruleSet)],
    whoWins: joined(whoWins),
    example: text(ruleSet.example),
    houseRules: [
      ...texts(ruleSet.houseRules),
      ...houseRules,
      ...settings.map((name) => joined(['★', text(rulings[name])])),
    ],
  };
}

function optionSteps(ruleSet: RuleSet): Message[] {
  if (!('option' in ruleSet) || !ruleSet.option) return [];
  const when = ruleSet.mechanic === 'tricks' ? 'trickOption' : 'askOption';
  return [joined([text(when, { option: optionName(ruleSet.option) }), text(ruleSet.option.effect)])];
}

function mechanicText(ruleSet: RuleSet): { steps?: Message[]; whoWins: Message[]; houseRules?: Message[] } {
  switch (ruleSet.mechanic) {
    case 'race': {
      const { seconds, rightIf } = ruleSet;
      return {
        steps: [text('speedStep', { seconds })],
        whoWins: [text(rightIf), text('speedWins')],
        houseRules: [text('speedTime', { seconds })],
      };
    }
    case 'tricks': {
      const { tricks } = ruleSet;
      const even = tricks % 2 === 0 ? [text('trickEven', { half: tricks / 2 })] : [];
      return {
        steps: [text('trickStep')],
        whoWins: [text('trickWins', { tricks }), ...even, text('noTies')],
      };
    }
    case 'fewest-guesses':
      return { whoWins: [text('fewWins', { guesses: ruleSet.guesses })], houseRules: [text('fewLast')] };
    case 'most-right': {
      const { cards, keepsCards } = ruleSet;
      return { whoWins: [text(keepsCards ? 'keepWins' : 'mostWins', { cards, all: cards * 2 })] };
    }
    case 'guess-budget':
      return {
        steps: [text('budget', { all: ruleSet.guessesInAll, each: ruleSet.guessesPerCard })],
        whoWins: [text('budgetWins', { cards: ruleSet.cards })],
      };
  }
}
