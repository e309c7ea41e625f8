import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { RunningConsole } from '../testing/running-console';
import { BusyRoom, say } from './busy-room';

const KILLS = Number(process.env['PLUNGE_KILLS'] ?? 200);
let server: RunningConsole;
let room: BusyRoom;

beforeEach(async () => {
  server = new RunningConsole();
  await server.start();
  room = new BusyRoom([server]);
});
afterEach(async () => {
  await room.abandon();
  await server.dispose();
});

it(
  `loses no acknowledged entry and counts none twice over ${KILLS} kill -9s`,
  async () => {
    for (let kill = 1; kill <= KILLS; kill++) {
      await room.play(20 + 200 * room.random());
      await sleep(10 * room.random());
      await server.stop('SIGKILL');
      await server.start();
      if (kill % 10 === 0) say(`${kill} of ${KILLS} kills`);
    }
    expect(await room.audit()).toEqual([]);
    expect([...room.refusals.keys()]).toEqual([]);
    expect(room.unanswered).toBeGreaterThan(KILLS);
  },
  60_000 + KILLS * 5_000,
);

it('would notice a loss: here the data is put back to an earlier copy', async () => {
  const copy = `${server.dataFolder}-copy`;
  const whileStopped = async (from: string, to: string) => {
    await room.play(100);
    await server.stop('SIGKILL');
    rmSync(to, { recursive: true, force: true });
    cpSync(from, to, { recursive: true });
    await server.start();
  };
  await whileStopped(server.dataFolder, copy);
  await whileStopped(copy, server.dataFolder);
  rmSync(copy, { recursive: true });
  expect(await room.audit()).toContainEqual(expect.stringContaining('entries acknowledged, and now has'));
});

it('stops cleanly on SIGTERM under load, telling its sockets why', async () => {
  await room.play(500);
  const { socket } = await (await server.organizer()).connect();
  const [closed, exited] = [once(socket, 'close'), once(server.process, 'exit')];
  await server.stop('SIGTERM');
  expect([(await exited)[0], (await closed)[0], server.log]).toEqual([0, 1001, '']);
  await server.start();
  expect(await room.audit()).toEqual([]);
  expect([...room.refusals.keys()]).toEqual([]);
});
