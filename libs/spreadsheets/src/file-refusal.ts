import { joined, msg, type Message } from '@plunge/i18n';
import { english } from '@plunge/i18n/catalogs';
import type { Reading } from './header';

/** Why a file cannot be used, in words for the person who made it. */
export class FileRefusal extends Error {
  override readonly name = 'FileRefusal';

  /** `reading` is there when saying which column is which may get the file through. */
  constructor(
    readonly said: Message,
    readonly reading?: Reading,
  ) {
    super(english(said));
  }
}

/** A reader of a cell or a row answers with what it read, or with a message that says what is wrong. */
export function isFault(read: unknown): read is Message {
  return typeof read === 'object' && read !== null && 'key' in read;
}

export function inRow(row: number, cause: Message): Message {
  return msg('reading.inRow', { row, cause });
}

const MAX_LISTED = 10;

/** Collects a file's faults, so that the user can fix several at once. */
export class Problems {
  private readonly lines: Message[] = [];

  constructor(private readonly reading: Reading) {}

  add(row: number, cause: Message): void {
    this.addLine(inRow(row, cause));
  }

  addLine(line: Message): void {
    if (this.lines.length === MAX_LISTED) {
      throw new FileRefusal(joined([...this.lines, msg('reading.moreProblems')], '\n'), this.reading);
    }
    this.lines.push(line);
  }

  refuseIfAny(): void {
    if (this.lines.length > 0) throw new FileRefusal(joined(this.lines, '\n'), this.reading);
  }
}
