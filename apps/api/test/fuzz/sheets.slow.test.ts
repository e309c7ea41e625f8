import { randomUUID } from 'node:crypto';
import { legalMoves, RULE_SETS } from '@plunge/rules';
import { tally } from '@plunge/scoresheet';
import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';
import { Findings } from './findings';
import { Mischief, SEEDS } from './mischief';

const server = useServer();
const TABLES = 30;

it.each(SEEDS)(
  'a spoiled sheet is stored or clearly refused, and every view still builds (seed %s)',
  async (seed) => {
    const mischief = new Mischief(seed);
    const findings = new Findings(server);
    const event = await server.event(Array.from({ length: 2 * TABLES }, (_, index) => `Team ${index}`));
    const [{ id, format }] = (await event.desk()).divisions;
    const rotation = Array.from({ length: 4 }, () => mischief.pick(RULE_SETS).id);
    await event.ok('PATCH', `divisions/${id}`, { format: { ...format, rotation } });
    await event.publish();

    for (let table = 1; table <= TABLES; table++) {
      const phone = await event.phone(table);
      let sheet = await phone.newSheet();
      for (let taps = 0; taps < 25; taps++) {
        const { onTable } = tally(sheet);
        const moves = onTable ? legalMoves(onTable).map((move) => ({ kind: 'move', move })) : [];
        const amend = { kind: 'amend', game: 0, outcome: 'b' };
        const ends = tally(sheet).games.length > 0 ? ['a', 'undo', amend] : ['a'];
        if (onTable) sheet = tapped(sheet, mischief.pick([...moves, ...ends]));
      }
      if (mischief.chance(0.5)) sheet = tapped(sheet, 'submit');
      sheet = tapped(sheet, { kind: 'rate', side: 'a', rating: { teamwork: 3, compliment: 'Kind' } });
      for (let tries = 0; tries < 6; tries++) {
        const spoiled = mischief.spoiled({ ...sheet, id: mischief.chance(0.5) ? sheet.id : randomUUID() });
        await findings.send(
          phone.client,
          'PUT',
          `table/sheets/${/^[\w-]+$/.test(JSON.stringify(spoiled?.id ?? 0).slice(1, -1)) ? spoiled.id : 'x'}`,
          JSON.stringify(spoiled),
        );
      }
      const path = `events/${event.id}/matches/${sheet.matchId}`;
      const { sheets } = (await findings.send(server.organizer, 'GET', `${path}/sheets`)).body;
      await findings.send(server.organizer, 'POST', `${path}/review`, {
        sheetId: mischief.pick(sheets)?.id ?? null,
      });
    }

    await findings.inspect(event);
    expect(findings.faults).toEqual([]);
    expect(Math.min(findings.taken - 2 * TABLES, findings.refused)).toBeGreaterThan(TABLES);
    await server.organizer.ok(
      'POST',
      'event-files',
      await server.organizer.download(`events/${event.id}/file`),
    );
  },
);
