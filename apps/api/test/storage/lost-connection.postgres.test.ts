import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { openPostgres } from '../../src/storage/open-postgres';
import { PostgresStore } from '../../src/storage/sql/postgres-store';
import { TestData } from '../support/test-data';

const READY = Buffer.from('Z\0\0\0\x05I');
const WORDS = 'SFATAL\0C57P01\0Mterminating connection due to administrator command\0\0';
const GOODBYE = Buffer.from(`E\0\0\0${String.fromCharCode(4 + WORDS.length)}${WORDS}`);

it('survives a connection that is ended in the very packet that opens it, as PostgreSQL does when it stops', async () => {
  const data = new TestData('unused');
  await data.create();
  const url = new URL(data.url);
  const port = Number(url.port);
  let isStopping = false;
  const relay = createServer((near) => {
    const [far, isDoomed] = [connect(port, '127.0.0.1'), isStopping];
    for (const socket of [near, far]) socket.on('error', () => undefined);
    near.pipe(far);
    far.on('end', () => near.end());
    far.on('data', (bytes) =>
      isDoomed && bytes.includes(READY) ? near.end(Buffer.concat([bytes, GOODBYE])) : near.write(bytes),
    );
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const store = new PostgresStore(
    await openPostgres(Object.assign(url, { port: relay.address().port }).href),
  );
  const ask = () => store.read((manager) => manager.query('SELECT 1 AS one'));

  isStopping = true;
  // The first has the connection that is open already.
  const outcomes = await Promise.allSettled([ask(), ask()]);
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual([undefined, 'UNREACHABLE']);
  isStopping = false;
  expect(await Promise.all([ask(), ask()])).toEqual([[{ one: 1 }], [{ one: 1 }]]);
  await store.close();
  relay.close();
});
