import type { Command } from 'commander';

export interface EncodingOptions {
  encoding?: string;
  resultsEncoding?: string;
}

export function withEncoding(command: Command): Command {
  return command.option(
    '--encoding <name>',
    "the text's encoding, in place of the detected one: UTF-8, windows-1252, macintosh and others",
  );
}

/** For a command that also takes results, which another program may have saved. */
export function withEncodings(command: Command): Command {
  return withEncoding(command).option(
    '--results-encoding <name>',
    "the results file's encoding, if it differs from --encoding",
  );
}

/** Says which encoding each file was read in. A workbook has none. */
export function encodingNote(encodings: { teams?: string; results?: string }): string {
  const taken = Object.entries(encodings).flatMap(([file, name]) => (name ? `${name} (${file})` : []));
  if (taken.length === 0) return '';
  return `Encoding: ${taken.join(', ')}. If letters look wrong, give --encoding, such as macintosh.\n`;
}
