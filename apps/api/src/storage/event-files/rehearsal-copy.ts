import { LIMITS } from '@plunge/contracts';
import { rehearsalId } from '@plunge/tournament';
import { newId } from '../../new-id';
import type { EventContents } from '../database/event-contents';
import { withoutNames } from '../privacy/erase-names';
import { unplayedCopy } from './template';

/** The name is what marks it on phones, projectors and printouts. It has its own seed, so it reveals no real pairing. */
export function rehearsalCopy(real: EventContents): EventContents {
  const name = [...`Rehearsal: ${real.event.name}`].slice(0, LIMITS.nameLength).join('');
  const { event, rows } = unplayedCopy(withoutNames(real), name);
  return { event: { ...event, id: rehearsalId(real.event.id, newId()) }, rows };
}
