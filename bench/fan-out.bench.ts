// One score to 5,000 spectators. Ours stores and judges the sheet first; the peer is handed the finished snapshot.
import { setTimeout as sleep } from 'node:timers/promises';
import { tapped } from '../apps/api/test/support/test-event';
import { median, progress, report } from './harness';
import { installPeer } from './harness/peers';
import { Connection } from './load/connection';
import { crowd, Listener } from './load/listener';
import { measuredBaseline, measuredConsole, usageOf } from './load/measured';
import { teamsOf } from './load/scripts';

const SPECTATORS = 5_000;
const SCORES = 21;
const SETTLE_MS = 2_000;
const name = 'socket.io 4.8.4';

/** Opens the sockets, and gives what each adds to the server's memory. */
async function seat({ process }, open: () => Promise<Listener>) {
  const settled = async () => {
    await usageOf(process, { collect: true });
    await sleep(SETTLE_MS);
    return usageOf(process, { collect: true });
  };
  // A first few, so that code which is loaded or compiled once is not counted against the sockets.
  for (const listener of await crowd(500, open)) listener.close();
  const before = await settled();
  const listeners = await crowd(SPECTATORS, open);
  const after = await settled();
  const each = (field: string) => (after[field] - before[field]) / SPECTATORS / 1000;
  return { listeners, residentKb: each('residentBytes'), heldKb: each('heldBytes') };
}

/** From starting the request until the last socket has the whole message. */
async function lastDelivery(listeners: readonly Listener[], send: () => Promise<{ status: number }>) {
  let waiting = listeners.length;
  const delivered = new Promise<number>((resolve) => {
    const count = () => --waiting === 0 && resolve(performance.now());
    for (const listener of listeners) listener.onMessage = count;
  });
  await sleep(600);
  const began = performance.now();
  if ((await send()).status !== 200) throw new Error('The score was refused.');
  return (await delivered) - began;
}

const peer = await measuredBaseline('bench/load/socket-io.cjs', await installPeer('socket.io@4.8.4'));
const server = await measuredConsole();
try {
  const event = await server.event(teamsOf(16));
  await event.publish();
  const topic = `public/${event.slug}/${(await event.desk()).divisions[0].id}/round`;
  const phone = await event.phone();

  progress(`Opening ${SPECTATORS} sockets to each`);
  const ours = await seat(server, async () => {
    const listener = new Listener(server.port, '/api/live');
    await listener.subscribe(topic);
    return listener;
  });
  const theirs = await seat(peer, async () => {
    const listener = new Listener(peer.port, '/socket.io/?EIO=4&transport=websocket');
    await listener.next();
    await Promise.all([listener.next(), listener.say('40')]);
    return listener;
  });

  progress(`Sending ${SCORES} scores through each, in turn`);
  const [toUs, toThem] = [new Connection(server.port), new Connection(peer.port)];
  const times = { ours: [], theirs: [] };
  let [sheet, snapshot] = [await phone.newSheet(), ''];
  const cpuMs = () => Promise.all([server, peer].map(async ({ process }) => (await usageOf(process)).cpuMs));
  const before = await cpuMs();
  for (let score = 0; score < SCORES; score++) {
    sheet = tapped(sheet, score % 2 === 0 ? 'a' : 'undo');
    const body = JSON.stringify(sheet);
    times.ours.push(
      await lastDelivery(ours.listeners, () => toUs.put(`/api/table/sheets/${sheet.id}`, phone.code, body)),
    );
    snapshot = JSON.stringify(await phone.client.peek(topic));
    times.theirs.push(await lastDelivery(theirs.listeners, () => toThem.put('/', '', snapshot)));
  }
  const [ourCpu, theirCpu] = (await cpuMs()).map((ms, index) => (ms - before[index]) / SCORES);

  const beside = (figure: number, peers: number) => ({ figure, baseline: { name, figure: peers } });
  report({ what: 'The snapshot', figure: snapshot.length, unit: 'bytes' });
  report({
    what: 'Last delivery, median',
    unit: 'ms',
    ...beside(median(times.ours), median(times.theirs)),
    target: { atMost: 250, ratioAtMost: 1.1 },
  });
  report({
    what: 'Last delivery, slowest',
    unit: 'ms',
    ...beside(Math.max(...times.ours), Math.max(...times.theirs)),
    target: { atMost: 250 },
  });
  report({ what: "The server's CPU for each score", unit: 'ms', ...beside(ourCpu, theirCpu) });
  report({
    what: 'Resident memory a socket',
    unit: 'kB',
    ...beside(ours.residentKb, theirs.residentKb),
    target: { ratioAtMost: 0.6 },
  });
  report({
    what: 'Heap and buffers a socket',
    unit: 'kB',
    ...beside(ours.heldKb, theirs.heldKb),
    target: { ratioAtMost: 0.6 },
  });
} finally {
  peer.process.kill();
  await server.dispose();
}
