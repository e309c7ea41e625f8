import { execFileSync } from 'node:child_process';
import { chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
// The server's build must not depend on the tools because of this test.
// nx-ignore-next-line
import { startPostgres } from '../../../../tools/launch/postgres.js';
import { plunge } from '../support/plunge';
import { openPostgres } from '../../src/storage/open-postgres';

let postgres, folder: string;
const urlWith = (settings: string, host = 'localhost') =>
  `${postgres.url.replace('127.0.0.1', host)}?${settings.replace('FOLDER', folder)}`;

// A PostgreSQL that takes only encrypted connections, with a certificate for localhost from a private authority.
beforeAll(async () => {
  postgres = await startPostgres();
  const client = new pg.Client(postgres.url);
  await client.connect();
  folder = (await client.query('SHOW data_directory')).rows[0].data_directory;
  const make = (rest) =>
    execFileSync('openssl', `req -x509 -newkey rsa:2048 -nodes -days 1 ${rest}`.split(' '), {
      cwd: folder,
      stdio: 'pipe',
    });
  make('-subj /CN=District -keyout ca.key -out ca.pem');
  make('-subj /CN=Other -keyout other.key -out other.pem');
  make(
    '-subj /CN=localhost -addext subjectAltName=DNS:localhost -CA ca.pem -CAkey ca.key -keyout server.key -out server.crt',
  );
  chownSync(join(folder, 'server.key'), statSync(folder).uid, statSync(folder).gid);
  await client.query('ALTER SYSTEM SET ssl = on');
  await client.end();
  writeFileSync(join(folder, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
  await postgres.stop();
  await postgres.start();
}, 60_000);
afterAll(() => postgres.dispose());

it.each([
  ['sslmode=require', /authority that this server does not trust.*sslrootcert=FILE/],
  ['sslmode=verify-full&sslrootcert=FOLDER/other.pem', /authority that this server does not trust/],
  ['sslmode=verify-full&sslrootcert=FOLDER/missing.pem', /missing\.pem.*sslrootcert, cannot be read/],
  ['', /only encrypted connections\. Add sslmode=verify-full/],
])('refuses "%s" with the cause and the way on, and without the password', async (settings, advice) => {
  const { message } = await openPostgres(urlWith(settings)).catch((error) => error);
  expect(message).toMatch(advice);
  expect(message).not.toContain(new URL(postgres.url).password);
});

it.each([
  ['sslmode=verify-full&sslrootcert=FOLDER/ca.pem', 'localhost'],
  ['sslmode=require&sslrootcert=FOLDER/ca.pem', 'localhost'],
  ['uselibpqcompat=true&sslmode=verify-ca&sslrootcert=FOLDER/ca.pem', '127.0.0.1'],
])('connects and backs up with %s at %s', async (settings, host) => {
  const url = urlWith(settings, host);
  const source = await openPostgres(url);
  expect(await source.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()')).toEqual([
    { ssl: true },
  ]);
  await source.destroy();
  expect(await plunge('backup', '--database', url, join(folder, `${settings.length}.sqlite`))).toMatchObject({
    code: 0,
  });
});

it('refuses a certificate that is for another name', () =>
  expect(openPostgres(urlWith('sslmode=verify-full&sslrootcert=FOLDER/ca.pem', '127.0.0.1'))).rejects.toThrow(
    'its certificate is for another name',
  ));
