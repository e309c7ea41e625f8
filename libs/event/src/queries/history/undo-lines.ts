// History's lines for an undo and a redo. Each quotes the first action, however often that has been undone and redone.
import { messageOf, msg, verbatim, type Message, type Value } from '@plunge/i18n';
import type { Action } from '../../model/organizer-rows';

type Line = Pick<Action, 'summary' | 'summaryMessage'>;

// Not translated: it reads the lines that were stored before they had keys.
const WITHOUT_KEY = /^(Undid|Redid): (.*)$/s;

function read(line: Line): { isUndo: boolean; action: Value } {
  const { summary, summaryMessage } = line;
  if (!summaryMessage) {
    const [, verb, action = summary] = WITHOUT_KEY.exec(summary) ?? [];
    return { isUndo: verb?.toLowerCase() === 'undid', action: verbatim(action) };
  }
  // What followed from an undo may be noted after it.
  const [first = summaryMessage] = (summaryMessage.values?.['items'] ?? []) as Message[];
  const isUndo = first.key === 'history.undid';
  const quoted = isUndo || first.key === 'history.redid' ? first.values?.['action'] : undefined;
  return { isUndo, action: quoted ?? messageOf(line, 'summary') };
}

export function isUndo(line: Line): boolean {
  return read(line).isUndo;
}

/** What History says when this line is undone. */
export function undoingOf(line: Line): Message {
  const { isUndo, action } = read(line);
  return msg(isUndo ? 'history.redid' : 'history.undid', { action });
}
