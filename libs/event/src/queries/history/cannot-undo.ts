import { messageOf, msg, type Message } from '@plunge/i18n';
import { Refusal } from '../../model/refusal';
import type { Step } from './later-steps';

export class CannotUndo extends Refusal {
  /** The cause, with the later step, if one is to blame. */
  readonly why: Message;

  constructor(cause: Message, step?: Step) {
    const why = step
      ? msg('event-refusals.causeAndStep', { cause, step: messageOf(step, 'summary') })
      : cause;
    super('conflict', msg('event-refusals.cannotUndo', { cause: why }));
    this.why = why;
  }
}

export const RESTED_ON = msg('event-refusals.undo.restedOn');
