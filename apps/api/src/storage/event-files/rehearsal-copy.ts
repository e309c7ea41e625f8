import { LIMITS } from '@plunge/contracts';
import type { Language } from '@plunge/i18n';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { rehearsalId } from '@plunge/tournament';
import { newId } from '../../new-id';
import type { EventContents } from '../database/event-contents';
import { withoutNames } from '../privacy/erase-names';
import { unplayedCopy } from './template';

/** The name is what marks it on phones, projectors and printouts. It has its own seed, so it reveals no real pairing. */
export function rehearsalCopy(real: EventContents, language: Language): EventContents {
  const marked = TRANSLATORS[language]('server.rehearsal.name', { name: real.event.name });
  const name = [...marked].slice(0, LIMITS.nameLength).join('');
  const { event, rows } = unplayedCopy(withoutNames(real), name);
  return { event: { ...event, id: rehearsalId(real.event.id, newId()) }, rows };
}
