import { appendFileSync, rmSync } from 'node:fs';
import { RunningConsole } from '../testing/running-console';
import { BusyRoom, say, until } from './busy-room';
import { withMount } from './own-mount';

const server = new RunningConsole(['serve'], {
  quiet: true,
  prefix: (folder) => withMount('-t tmpfs -o size=96m tmpfs', folder),
});
let room: BusyRoom;
afterAll(async () => {
  await room?.abandon();
  await server.dispose();
});

function fill(file: string) {
  expect(() => {
    for (let megabytes = 0; megabytes < 100; megabytes++) appendFileSync(file, Buffer.alloc(2 ** 20));
  }).toThrow('ENOSPC');
}

it('says that the disk is full, goes on showing the event, and recovers with nothing lost', async () => {
  await server.start();
  const event = await server.event(['Ants', 'Bees']);
  await event.publish();
  const filler = `/proc/${server.process.pid}/root${server.dataFolder}/filler`;
  const refused = () => [...room.refusals.values()].reduce((sum, count) => sum + count, 0);
  room = new BusyRoom([server]);

  for (let time = 1; time <= 3; time++) {
    await room.play(100);
    const before = refused();
    fill(filler);
    await until('a refusal', () => refused() > before + 50);
    const atDesk = await event.organizer.send('POST', 'backups');
    expect([atDesk.status, atDesk.body.message]).toEqual([413, expect.stringContaining('and 0 MB is free')]);
    expect((await (await event.phone()).view()).matches).toHaveLength(1);
    expect(await event.standings()).toHaveLength(2);
    rmSync(filler);
    say(`Filled and freed ${time} of 3 times`);
  }
  await room.play(500);
  expect(await room.audit()).toEqual([]);
  expect([...room.refusals.keys()]).toEqual([expect.stringMatching(/^503 The server's disk is full/)]);
  expect(server.log).toContain('disk is full');
  // Reading a backup runs SQLite's own check of the whole file.
  const { name } = await event.organizer.ok('POST', 'backups');
  expect((await event.organizer.ok('GET', `backups/${name}`)).events.length).toBeGreaterThan(1);
}, 180_000);
