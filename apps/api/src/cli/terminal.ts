export interface Terminal {
  out: (text: string) => void;
  err: (text: string) => void;
}

/** A command's expected failure. The program prints the message, with no stack trace, and exits with 1. */
export class CommandRefusal extends Error {}
