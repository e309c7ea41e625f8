// The site's address, and the slips that the public may then see.
import { decodeSlip, matchKey } from '@plunge/scoresheet/codes';
import type { RandomDay } from './day';
import { ensure, same } from './step';

export async function changeSite(day: RandomDay) {
  const siteAddress = day.chance(0.8) ? `https://school.test/${day.nextNumber()}/` : null;
  const { status } = await day.send({ kind: 'site' }, 'PATCH', '', { siteAddress });
  if (status >= 300) return;
  const { event, divisions, matches } = day.facts;
  for (const { id: divisionId } of divisions.all) {
    const view = day.view('public/{slug}/{divisionId}/slips', { divisionId });
    const round = day.view('public/{slug}/{divisionId}/round', { divisionId });
    const seats = (all) => all.map(({ table, wave, teams }) => [table, wave, teams]);
    const seated = round?.matches.filter(({ table }) => table !== null) ?? [];
    ensure(
      same(view && seats(view.slips), siteAddress && seats(seated)),
      'The slips are not those of the public pairings.',
    );
    for (const { link, teams } of view?.slips ?? []) {
      const read = decodeSlip(link);
      const keys = matches.all
        .filter(({ a, b }) => a === teams.a.id && b === teams.b.id)
        .map(({ id }) => matchKey(event.id, { matchId: id, teams }));
      ensure(
        link.startsWith(siteAddress) && 'slip' in read && keys.includes(read.slip.key),
        'A slip is for no match.',
      );
    }
  }
}
