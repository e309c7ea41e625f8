import type { Created, NewAnnouncement } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { knownTranslations } from '../../model/stored-language';
import { Transaction } from '../../model/transaction';

export async function announce(
  transaction: Transaction,
  { text, translations, audience }: NewAnnouncement,
): Promise<Created> {
  const id = transaction.newId();
  transaction.note(msg('show.announced'));
  await transaction.insert('announcements', [
    { id, text, translations: knownTranslations(translations) ?? null, audience, at: transaction.now },
  ]);
  return { id };
}

export function takeAnnouncementDown(transaction: Transaction, id: string): Promise<void> {
  transaction.note(msg('show.tookDown'));
  return transaction.remove('announcements', [{ id }]);
}
