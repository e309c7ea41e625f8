import { LIMITS } from '@plunge/contracts';
import { sameValue, type Fields } from '@plunge/event';
import type { Message } from '@plunge/i18n';
import { english } from '@plunge/i18n/catalogs';
import { NameHider } from '@plunge/tournament/names';
import type { Entity } from '../entities/columns';
import { isConsoleWording } from './console-wording';
import { rewriteDeclared, type TextKind } from './declared-values';
import { hasTexts, rewriteTexts } from './message-texts';
import type { Survey } from './survey';

// Not translated: it finds the reason in a line's English.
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
    const erased = rewriteDeclared(
      entity,
      row,
      (text, kind) => this.text(text, kind),
      (text, message, kind) => this.pair(text, message, kind),
    );
    return Object.fromEntries(
      Object.entries(erased).filter(([column, value]) => !sameValue(row[column], value)),
    );
  }

  private text(text: string, kind: TextKind): string | undefined {
    if (kind === 'personal') return undefined;
    if (kind === 'sentence') return this.sentence(text);
    // Not translated: a kind of column.
    return kind === 'free text' ? this.typed(text) : this.name(text);
  }

  /** A message that would then say anything other than its English does is dropped, so no language keeps a name. */
  private pair(text: string, message: Message, kind: TextKind): [string | undefined, Message | null] {
    const inEnglish = (each: Message): string => english({ ...each, english: '' });
    // With no text among its values, every word is the console's own.
    if (!hasTexts(message) && inEnglish(message) === text) return [text, message];
    const erased = this.text(text, kind);
    const isKept = this.kept.has(text);
    const rewritten = rewriteTexts(message, (value) =>
      this.aroundQuotations(value, (frame) => (isKept ? frame : this.hider.inTyped(frame))),
    );
    const agrees = (erased === text && sameValue(rewritten, message)) || inEnglish(rewritten) === erased;
    return [erased, agrees ? rewritten : null];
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

  /** An event from a file may lack a quotation's original, so the rest of the sentence is searched too. */
  private sentence(text: string): string {
    let isFound = false;
    const erased = this.aroundQuotations(text, (frame) => {
      if (this.kept.has(text)) return frame;
      const [own = '', ...reasons] = frame.split(REASON);
      const searched = [
        this.hider.inSentence(own),
        ...reasons.map((reason) => this.hider.inTyped(reason)),
      ].join(REASON);
      isFound = searched !== frame;
      return searched;
    });
    if (isFound) this.changed.set(text, erased);
    return erased;
  }

  /** Each quotation is changed as its original was, and what lies around them by `search`. */
  private aroundQuotations(text: string, search: (frame: string) => string): string {
    const quotes: string[] = [];
    const frame = text.replace(this.quotation, (quote) => (quotes.push(this.name(quote)), QUOTED));
    return search(frame)
      .split(QUOTED)
      .reduce((so, part, index) => `${so}${quotes[index - 1]}${part}`);
  }
}
