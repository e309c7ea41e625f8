import { Channel } from './channel';
import { TimeSlicer } from '../time-slicer';

afterEach(() => jest.restoreAllMocks());

it('makes a poll wait after a slow build, and never gives it an older snapshot', async () => {
  let now = 1000;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  const snapshot = jest.fn(({ event }) => ((now += 100), event.version));
  const at = (version) => ({ event: { version } });
  const channel = new Channel({ path: 'scores', snapshot }, at(1));
  const poll = async (version) => {
    const message = await channel.poll(at(version), new TimeSlicer());
    return message && JSON.parse(String(message.bytes)).snapshot;
  };
  expect([await poll(1), await poll(1), await poll(2)]).toEqual([1, 1, undefined]);
  now += 400;
  expect(await poll(2)).toBe(2);
  expect(snapshot).toHaveBeenCalledTimes(2);
  expect(channel.isWanted).toBe(true);
  now += 5000;
  expect(channel.isWanted).toBe(false);
});
