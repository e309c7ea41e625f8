import { LIMITS } from '@plunge/contracts';
import { sameValue, type Fields } from '@plunge/event';
import type { Entity } from '../entities/columns';
import { isConsoleWording } from './console-wording';
import { rewriteDeclared } from './declared-values';
import { NameHider } from './name-hider';
import type { Survey } from './survey';

const REASON = ' Reason: ';
/** A placeholder for a quotation while the sentence around it is redacted. No stored text holds it. */
const QUOTED = '\0';

export function anyOf(texts: readonly string[]): string {
  const escaped = texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  return escaped.sort((a, b) => b.length - a.length).join('|') || '(?!)';
}

/** Takes the children out of one event's rows, going by what each column is declared to hold. */
export class Eraser {
  /** Each text that it has changed so far, and what that became. */
  readonly changed = new Map<string, string>();
  private readonly hider: NameHider;
  private readonly quotation: RegExp;

  /** `kept` holds the texts in which the organizer saw no child's name. */
  constructor(
    private readonly survey: Survey,
    private readonly kept: ReadonlySet<string> = new Set(),
  ) {
    this.hider = new NameHider(survey.players);
    const quotable = [...survey.quotable].filter((text) => this.findsNameIn(text));
    this.quotation = new RegExp(`(?<![\\p{L}\\p{N}])(?:${anyOf(quotable)})(?![\\p{L}\\p{N}])`, 'gu');
  }

  findsNameIn(text: string): boolean {
    return this.hider.inTyped(text) !== text;
  }

  /** The columns of the row that change, with their new values. */
  changeTo(entity: Entity, row: Fields): Fields {
    const erased = rewriteDeclared(entity, row, (text, kind) => {
      if (kind === 'personal') return undefined;
      if (kind === 'sentence') return this.sentence(text);
      return kind === 'free text' ? this.typed(text) : this.name(text);
    });
    return Object.fromEntries(
      Object.entries(erased).filter(([column, value]) => !sameValue(row[column], value)),
    );
  }

  private name(text: string): string {
    return this.survey.namesInUse.has(text) ? text : this.typed(text);
  }

  private typed(text: string): string {
    if (this.kept.has(text) || isConsoleWording(text)) return text;
    // "[name]" is longer than some names, and a title must stay within its limit.
    const hidden = [...this.hider.inTyped(text)].slice(0, Math.max(text.length, LIMITS.nameLength)).join('');
    if (hidden !== text) this.changed.set(text, hidden);
    return hidden;
  }

  /** A quotation is changed as its original was. An event from a file may lack the original, so the rest of the sentence is searched too. */
  private sentence(text: string): string {
    const quotes: string[] = [];
    const frame = text.replace(this.quotation, (quote) => (quotes.push(this.name(quote)), QUOTED));
    const filled = (around: string): string =>
      around.split(QUOTED).reduce((so, part, index) => `${so}${quotes[index - 1]}${part}`);
    const [own = '', ...reasons] = frame.split(REASON);
    const searched = [
      this.hider.inSentence(own),
      ...reasons.map((reason) => this.hider.inTyped(reason)),
    ].join(REASON);
    if (searched === frame || this.kept.has(text)) return filled(frame);
    this.changed.set(text, filled(searched));
    return filled(searched);
  }
}
