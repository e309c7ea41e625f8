import { once } from 'node:events';
import { problemSchema } from '@plunge/contracts';
import { TOPIC_NAMES } from '@plunge/event';
import { fullEvent } from '../support/full-event';
import { filledIn } from '../support/routes';
import { useServer } from '../support/test-server';
import { Findings } from './findings';
import { Mischief, ODD_TEXTS, SEEDS } from './mischief';

const server = useServer();

it.each(SEEDS)('a spoiled message gets a snapshot, a pong or a clear refusal (seed %s)', async (seed) => {
  const mischief = new Mischief(seed);
  const { event, idsFor } = await fullEvent(server.organizer, 'Fuzz');
  const valueOf = (field) =>
    mischief.chance(0.25) ? mischief.pick(ODD_TEXTS) : (mischief.pick(idsFor(field)) ?? mischief.below(4));
  const kinds = new Set();

  for (let sockets = 0; sockets < 8; sockets++) {
    const live = await server.organizer.connect();
    // Fewer than a socket's budget of messages and of topics.
    for (let sent = 0; sent < 45; sent++) {
      const topic = filledIn(mischief.pick(TOPIC_NAMES), valueOf);
      const sound = mischief.chance(0.8)
        ? { event: 'subscribe', data: { topic } }
        : { event: 'ping', data: { sent } };
      const text = JSON.stringify(mischief.chance(0.5) ? mischief.spoiled(sound) : sound) ?? '';
      live.socket.send(mischief.chance(0.15) ? mischief.damaged(Buffer.from(text || ' ')) : text);
      const answer = await live.next();
      kinds.add(answer.type);
      if (answer.type === 'refused')
        expect([text, problemSchema.parse(answer.problem).code]).not.toEqual([text, 'server-fault']);
      if (answer.type === 'snapshot') live.send('unsubscribe', { topic: answer.topic });
    }
    live.socket.terminate();
  }

  const findings = new Findings(server);
  await findings.inspect(event);
  expect(findings.faults).toEqual([]);
  expect([...kinds].sort()).toEqual(['pong', 'refused', 'snapshot']);
});

it('text that is not UTF-8 closes only its own socket', async () => {
  const [spoiled, other] = [await server.stranger().connect(), await server.stranger().connect()];
  spoiled.socket.send(Buffer.from([0xff]), { binary: false });
  expect((await once(spoiled.socket, 'close'))[0]).toBe(1007);
  other.send('ping', { sent: 1 });
  expect((await other.next()).type).toBe('pong');
  other.socket.terminate();
});
