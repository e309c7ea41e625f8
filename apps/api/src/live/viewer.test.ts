import { Writable } from 'node:stream';
import { EncodedMessage } from './encoded-message';
import { Viewer } from './viewer';

/** Its connection takes one message, and no more until it is told to. */
function slowViewer() {
  const [sent, waiting] = [[], []];
  const connection = new Writable({
    highWaterMark: 1,
    write(bytes, _, done) {
      sent.push(JSON.parse(bytes).snapshot);
      waiting.push(done);
    },
  });
  const socket = { readyState: 1, send: (bytes) => connection.write(bytes), terminate: jest.fn() };
  const viewer = new Viewer(socket, connection, { session: undefined, address: '' }, false);
  for (const snapshot of [1, 2, 3])
    viewer.send('scores', new EncodedMessage({ type: 'snapshot', topic: 'scores', snapshot }));
  const catchUp = () => {
    while (waiting.length > 0) waiting.shift()();
  };
  return { sent, socket, catchUp };
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('gives a slow socket only the latest snapshot once it catches up', () => {
  const { sent, socket, catchUp } = slowViewer();
  catchUp();
  jest.advanceTimersByTime(60_000);
  expect(sent).toEqual([1, 3]);
  expect(socket.terminate).not.toHaveBeenCalled();
});

it('drops one that is still behind after 30 seconds', () => {
  const { socket } = slowViewer();
  jest.advanceTimersByTime(30_000);
  expect(socket.terminate).toHaveBeenCalled();
});
