import type { SignUpChanges } from '@plunge/contracts';
import type { Facts } from '../../model/facts';
import type { RowReader } from '../../model/row-store';

const MOST = 200;

/** The history is read a page at a time, so that no table's sheet waits for a long one. */
export async function signUpChanges({ event, schools }: Facts, reader: RowReader): Promise<SignUpChanges> {
  const from = (event.signUpSeen ?? 0) + 1;
  const changes: SignUpChanges['changes'] = [];
  let below = schools.all.reduce((last, { lastAction }) => Math.max(last, lastAction ?? 0), 0) + 1;
  while (below > from && changes.length <= MOST) {
    const actions = await reader.actions({ from, below, limit: MOST });
    for (const { id, number, at, organizerId, summary, summaryMessage, undone } of actions) {
      const school = schools.get(organizerId)?.name;
      if (school !== undefined) changes.push({ id, number, at, school, summary, summaryMessage, undone });
    }
    below = actions[MOST - 1]?.number ?? from;
  }
  return { changes: changes.slice(0, MOST), more: changes.length > MOST };
}
