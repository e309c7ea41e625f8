import { Refusal } from '../../model/refusal';
import type { Step } from './later-steps';

export class CannotUndo extends Refusal {
  /** The cause as a sentence, which the history shows in place of Undo. */
  readonly obstacle: string;

  /** `cause` follows the word "because". */
  constructor(cause: string, step?: Step) {
    const why = step ? `${cause}: “${step.summary}”` : `${cause}.`;
    super('conflict', `That cannot be undone, because ${why}`);
    this.obstacle = `Cannot be undone, because ${why}`;
  }
}

export const RESTED_ON = 'later steps rest on it';
