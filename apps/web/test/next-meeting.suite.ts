// The monitor's page, when its table's code moves to the next meeting.
import { Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { MemoryEvent } from '../../../libs/event/src/testing/memory-event';
import { monitorArea } from '../src/app/monitor/monitor-page';
import { FakeServer } from './support/fake-server';
import { alerts, closePage, open, reload, tap, text, texts, wait } from './support/page';
import { won } from './support/scoring';

/** A phone that has finished a match with no Wi-Fi, and the next meeting, which has its code and a match for it. */
async function aWeekLater(sockets: FakeServer['sockets'] = 'work') {
  const server = await FakeServer.with(['Owls', 'Foxes']);
  await server.publish();
  server.sockets = sockets;
  const last = new MemoryEvent();
  const { id, code } = server.event.facts.tables.all[0];
  await open(monitorArea, `/m#${code}`);
  await wait(2000);
  await tap('Yes, start scoring');
  await server.wifi('off');
  await tap(won('Owls'), 'Finish match', 'Submit the result');

  const next = await MemoryEvent.create(['Hawks', 'Otters']);
  await next.write((write) =>
    write.update('tables', next.facts.tables.all[0].id, { code, earlierIds: [id] }),
  );
  await next.publish();
  // The fake server answers from one event, so the two change places.
  Object.assign(last, { ...server.event, write: last.write });
  Object.assign(server.event, { ...next, write: server.event.write });
  const taken = jest.fn((_, sheet) =>
    (last.facts.matches.get(sheet.matchId) ? last : server.event).phone().send(sheet),
  );
  server.routes['PUT table/sheets/{sheetId}'] = taken;
  return { server, last, taken, code };
}

const savedLine = () => texts('pc-saved-line').join();

it.each(['work', 'hang'] as const)(
  "sends last week's sheet once, and shows this week's match, where sockets %s",
  async (sockets) => {
    const { server, last, taken } = await aWeekLater(sockets);
    await server.wifi('on');
    expect(last.floor().matches[0].result?.kind).toBe('played');
    expect(text()).toContain('Hawks');
    expect(text()).not.toContain('Owls');
    await reload();
    await wait(5000);
    taken.mockClear();
    await server.ok('POST', 'announcements', { text: 'Welcome back', audience: 'everyone' });
    await reload();
    await wait(5000);
    expect(text()).toContain('Welcome back');
    expect(taken).not.toHaveBeenCalled();
  },
);

it('still has it to send after a reload, when the new match got through before it did', async () => {
  const { server, last, taken, code } = await aWeekLater();
  closePage();
  server.routes['PUT table/sheets/{sheetId}'] = () =>
    Promise.reject(new Refusal('not-ready', msg('table-refusals.tooLong')));
  await server.wifi('on');
  await open(monitorArea, `/m#${code}`);
  expect([text().includes('Hawks'), savedLine()]).toEqual([
    true,
    expect.stringMatching(/^Saved on this phone/),
  ]);
  closePage();
  server.routes['PUT table/sheets/{sheetId}'] = taken;
  await open(monitorArea, `/m#${code}`);
  await wait();
  expect(last.floor().matches[0].result?.kind).toBe('played');
  expect(savedLine()).not.toMatch(/^Saved on this phone/);
});

it('troubles nobody about a sheet of a meeting that was deleted', async () => {
  const { server, taken } = await aWeekLater();
  taken.mockRejectedValue(new Refusal('not-found', msg('table-refusals.meetingGone')));
  await server.wifi('on');
  expect(taken).toHaveBeenCalled();
  expect(alerts() + text()).not.toMatch(/no longer has|Saved on this phone/);
});
