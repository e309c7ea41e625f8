// How phones reach the desk: the test with a phone, an address that changes, and pages that have no socket.
import { Client } from '../support/client';
import type { RandomDay } from './day';
import { ensure, same } from './step';

const ADDRESSES = ['http://192.168.1.20:3000', 'http://192.168.1.77:3000', 'https://plunge.test'];

export async function testWithPhone(day: RandomDay) {
  const token = day.facts.event.phoneTest?.id;
  if (!token || day.chance(0.3)) await day.send({ kind: 'reaching' }, 'POST', 'phone-test');
  const body = { eventId: day.event.id, token, address: day.pick(ADDRESSES), handheld: true };
  const phone = new Client(day.server.origin, { 'x-forwarded-for': '203.0.113.9' });
  await day.take({ kind: 'reaching' }, 'a phone arrives', body, () =>
    phone.send('POST', 'phone-test/arrivals', body),
  );
}

/** New tents are printed, and a table opens one. The desk may then stop waiting for another address. */
export async function changeAddress(day: RandomDay) {
  const address = day.pick(ADDRESSES);
  const other = day.pick(ADDRESSES.filter((each) => each !== address));
  await day.send({ kind: 'reaching' }, 'PATCH', '', { cardsAddress: address });
  const { code, number } = day.pick(day.facts.tables.all);
  const body = { address, carriedFrom: day.pick([other, undefined]) };
  const phone = new Client(day.server.origin, { authorization: `Bearer ${code}` });
  await day.take({ kind: 'reaching' }, `table ${number} tells its address`, body, () =>
    phone.send('POST', 'table/addresses', body),
  );
  if (day.chance(0.5))
    await day.send({ kind: 'reaching' }, 'POST', 'old-addresses/forget', { addresses: [other] });
}

/** A desk, a table and a parent poll with the ETags that they last got. Each then holds its topic as it stands. */
export async function poll(day: RandomDay) {
  const { event, tables, divisions } = day.facts;
  const params = { eventId: event.id, slug: event.slug, code: tables.all[0].code };
  const divisionId = divisions.all[0].id;
  const names = ['table/{code}', 'desk/{eventId}/floor', 'public/{slug}/{divisionId}/standings'];
  await day.take({ kind: 'reaching' }, 'three pages poll', undefined, async () => {
    await Promise.all(
      names.map(async (name) => {
        const topic = name.replace(/\{(\w+)}/g, (_, key) => ({ ...params, divisionId })[key]);
        const last = day.polled.get(topic);
        const client = name.startsWith('desk') ? day.event.organizer : day.server.stranger();
        const { status, body, headers } = await client.poll(topic, last && { 'if-none-match': last.etag });
        const snapshot = status === 304 ? last.snapshot : body.snapshot;
        ensure(
          same(snapshot, day.view(name, { ...params, divisionId })),
          `A poll of ${name} is out of date.`,
        );
        ensure(status === 304 || !same(snapshot, last?.snapshot), `An unchanged ${name} has a new ETag.`);
        day.polled.set(topic, { etag: headers.get('etag'), snapshot });
      }),
    );
    return { status: 200, body: {} };
  });
}
