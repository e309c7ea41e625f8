import type { Reading } from './header';

/** Why a file cannot be used, in words for the person who made it. */
export class FileRefusal extends Error {
  override readonly name = 'FileRefusal';

  /** `reading` is there when saying which column is which may get the file through. */
  constructor(
    message: string,
    readonly reading?: Reading,
  ) {
    super(message);
  }
}

const MAX_LISTED = 10;

/** Collects a file's faults, so that the user can fix several at once. */
export class Problems {
  private readonly lines: string[] = [];

  constructor(private readonly reading: Reading) {}

  add(row: number, cause: string): void {
    this.addLine(`Row ${row}: ${cause}`);
  }

  addLine(line: string): void {
    if (this.lines.length === MAX_LISTED) {
      throw new FileRefusal([...this.lines, 'There are more problems after these.'].join('\n'), this.reading);
    }
    this.lines.push(line);
  }

  refuseIfAny(): void {
    if (this.lines.length > 0) throw new FileRefusal(this.lines.join('\n'), this.reading);
  }
}
