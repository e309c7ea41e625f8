import { Frame } from './frame';
import { Viewer } from './viewer';

function slowViewer() {
  const socket = {
    bufferedAmount: 0,
    sent: [],
    drained: () => {},
    terminate: jest.fn(),
    send(data, _, done) {
      this.sent.push(JSON.parse(data).snapshot);
      this.bufferedAmount = 1e6;
      this.drained = () => {
        this.bufferedAmount = 0;
        done();
      };
    },
  };
  const viewer = new Viewer(socket, { session: undefined, address: '' }, false);
  for (const snapshot of [1, 2, 3])
    viewer.send('scores', new Frame({ type: 'snapshot', topic: 'scores', snapshot }));
  return socket;
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('gives a slow socket only the latest snapshot once it catches up', () => {
  const socket = slowViewer();
  socket.drained();
  jest.advanceTimersByTime(60_000);
  expect(socket.sent).toEqual([1, 3]);
  expect(socket.terminate).not.toHaveBeenCalled();
});

it('drops one that is still behind after 30 seconds', () => {
  const socket = slowViewer();
  jest.advanceTimersByTime(30_000);
  expect(socket.terminate).toHaveBeenCalled();
});
