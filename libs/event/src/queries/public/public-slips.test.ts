import { decodeSlip, matchKey } from '@plunge/scoresheet/codes';
import { changeEvent } from '../../commands/settings/change-event';
import { changeShow } from '../../commands/show/show';
import { MemoryEvent } from '../../testing/memory-event';
import { StagedEvent } from '../../testing/staged-event';

const siteAddress = 'https://example.org/plunge/';

async function staged(kind: 'swiss' | 'single-elimination') {
  const event = await MemoryEvent.create([...'ABCDEFG']);
  const day = await StagedEvent.of(event, [{ kind }]);
  const view = () => event.view('public/{slug}/{divisionId}/slips', { divisionId: day.divisionId });
  return { event, day, view };
}

it('has none without a site, and none for a draft', async () => {
  const { event, view } = await staged('swiss');
  await event.draft();
  expect(view()).toBeNull();
  await event.run(changeEvent, { siteAddress });
  expect(view()).toEqual({ slips: [] });
});

it.each(['swiss', 'single-elimination'] as const)(
  'gives each match of %s its slip in table order, the same whether results are in or hidden',
  async (kind) => {
    const { event, view } = await staged(kind);
    await event.run(changeEvent, { siteAddress });
    await event.publish();
    const before = view()!;
    const { facts } = event;
    expect(before.slips.map(({ table }) => table)).toEqual([1, 2, 3]);
    for (const { link, table, teams } of before.slips) {
      const match = facts.matches.all.find(({ a }) => a === teams.a.id)!;
      expect(link.startsWith(`${siteAddress}pad/#`)).toBe(true);
      expect(decodeSlip(link)).toEqual({
        slip: {
          ...{
            key: matchKey(facts.event.id, { matchId: match.id, teams }),
            round: 1,
            table,
            toss: match.toss,
          },
          teams: { a: teams.a.name, b: teams.b.name },
          format: facts.rounds.get(match.roundId)!.format,
        },
      });
      for (const id of [match.id, facts.event.id]) expect(JSON.stringify(before)).not.toContain(`"${id}"`);
    }
    await event.finishRound();
    expect(view()).toEqual(before);
    await event.run(changeShow, { hiddenFromRound: 1 });
    expect(view()).toEqual(before);
  },
);
