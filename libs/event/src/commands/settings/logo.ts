import { LOGO_LIMITS, type Created } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { base64 } from '@scure/base';
import { readPicture } from '../../model/picture';
import { Refusal } from '../../model/refusal';
import type { Transaction } from '../../model/transaction';

/** Why these bytes cannot be a logo, if they cannot. */
export function logoRefusal(bytes: Uint8Array): Refusal | undefined {
  const tooLarge = (): Refusal => new Refusal('too-large', msg('details.fault.logoSize', LOGO_LIMITS));
  if (bytes.length > LOGO_LIMITS.kilobytes * 1024) return tooLarge();
  const picture = readPicture(bytes);
  if (!picture) return new Refusal('bad-file', msg('details.fault.logoKind'));
  return Math.max(picture.width, picture.height) > LOGO_LIMITS.pixels ? tooLarge() : undefined;
}

/** There is no undo, so that a picture that was chosen by mistake is kept nowhere in the event. */
async function replaceLogo(transaction: Transaction, logoId: string | null): Promise<void> {
  const { reader, eventId, unjournaled } = transaction;
  await unjournaled.remove('logos', await reader.lookUp('logos', 'eventId', [eventId]));
  await transaction.updateEvent({ logoId });
}

export async function setLogo(transaction: Transaction, bytes: Uint8Array): Promise<Created> {
  const refusal = logoRefusal(bytes);
  if (refusal) throw refusal;
  const id = transaction.newId();
  transaction.note(msg('details.history.logoSet'), { undoable: false });
  await replaceLogo(transaction, id);
  await transaction.unjournaled.insert('logos', [{ id, base64: base64.encode(bytes) }]);
  return { id };
}

export async function removeLogo(transaction: Transaction): Promise<void> {
  if (!(await transaction.reader.event()).logoId) return;
  transaction.note(msg('details.history.logoRemoved'), { undoable: false });
  await replaceLogo(transaction, null);
}
