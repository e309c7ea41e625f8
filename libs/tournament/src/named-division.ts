import { msg, type Message } from '@plunge/i18n';
import { DEFAULT_DIVISION } from './vocabulary';

/** Only the default name is translated. Lists and files know that division by its English name. */
export function namedDivision(name: string): { name: string; nameMessage: Message | null } {
  return { name, nameMessage: name === DEFAULT_DIVISION ? msg('names.defaultDivision') : null };
}
