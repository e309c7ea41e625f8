import type { Created, NewAnnouncement } from '@plunge/contracts';
import { Transaction } from '../../model/transaction';

export async function announce(transaction: Transaction, announcement: NewAnnouncement): Promise<Created> {
  const id = transaction.newId();
  transaction.note('Made an announcement.');
  await transaction.insert('announcements', [{ ...announcement, id, at: transaction.now }]);
  return { id };
}

export function takeAnnouncementDown(transaction: Transaction, id: string): Promise<void> {
  transaction.note('Took an announcement down.');
  return transaction.remove('announcements', [{ id }]);
}
