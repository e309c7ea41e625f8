const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, OPEN_OBJECT] = Buffer.from('"\\,[{');

/** Counts what JSON holds without parsing it. Parsed, two bytes of it can take sixty of memory. */
export class JsonSize {
  bytes = 0;
  /** Lists and objects. */
  containers = 0;
  values = 0;
  private inText = false;
  private escaped = false;

  add(piece: Uint8Array): this {
    this.bytes += piece.length;
    for (let at = 0; at < piece.length; at++) {
      const byte = piece[at];
      if (this.escaped) this.escaped = false;
      else if (byte === QUOTE) this.inText = !this.inText;
      else if (this.inText) this.escaped = byte === BACKSLASH;
      else if (byte === COMMA) this.values++;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
        this.containers++;
        this.values++;
      }
    }
    return this;
  }
}
