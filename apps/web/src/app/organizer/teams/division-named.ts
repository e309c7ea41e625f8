import type { DeskDivision } from '@plunge/contracts';
import { messageOf, verbatim, type Message } from '@plunge/i18n';

/** A roster gives a division by its stored name, which is in English for the default one. */
export function divisionNamed(divisions: readonly DeskDivision[], name: string): Message {
  const division = divisions.find((each) => each.name === name);
  return division ? messageOf(division, 'name') : verbatim(name);
}
