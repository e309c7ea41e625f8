// The package ships no types. These are the parts in use.
declare module 'saxen' {
  export class Parser {
    on(
      event: 'openTag',
      listener: (
        name: string,
        attributes: () => Record<string, string>,
        decode: unknown,
        empty: boolean,
      ) => void,
    ): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (value: string) => void): this;
    on(event: 'error', listener: () => void): this;
    write(xml: string): this;
    end(): void;
  }
}
