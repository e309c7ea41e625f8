import { msg, type Message } from '@plunge/i18n';
import { RULING_CHOICES, type RulingName, type Rulings } from './rulings';

export interface ChoiceWords {
  label: Message;
  effect: Message;
}

export function rulingTitle(name: RulingName): Message {
  return msg(`rulings.${name}`);
}

/** No two rulings have a choice of the same name. */
export function choiceWords(choice: Rulings[RulingName]): ChoiceWords {
  return { label: msg(`rulings.${choice}.label`), effect: msg(`rulings.${choice}.effect`) };
}

/** The default comes first. */
export function rulingChoices(name: RulingName): (ChoiceWords & { value: Rulings[RulingName] })[] {
  return RULING_CHOICES[name].map((value) => ({ value, ...choiceWords(value) }));
}
