import { Client } from '../support/client';
import { places, teamsNamed } from '../support/seated';
import { TestEvent } from '../support/test-event';
import { TestServer, useServer } from '../support/test-server';

const one = useServer();
const other = new TestServer({}, one.data);
beforeAll(() => other.start());

it('plays a round with no rival sheet while two desks ask two servers at once', async () => {
  const { id, slug } = await (await one.event(teamsNamed(12))).ok('POST', 'rehearsals');
  const elsewhere = Object.assign(new Client(other.origin), { cookie: one.organizer.cookie });
  const desks = [one.organizer, elsewhere].map((organizer) => new TestEvent(organizer, id, slug));
  try {
    await desks[0].publish();
    await desks[1].ok('POST', 'clock', { action: 'start' });
    for (let step = 0; step < 12; step++)
      await Promise.all(desks.map((desk) => desk.ok('POST', 'simulated-taps', {})));
    expect(await places(desks[1])).toEqual([]);
    expect(await one.data.query('SELECT count(*)::int FROM sheets')).toEqual([{ count: 6 }]);
  } finally {
    await other.dispose();
  }
});
