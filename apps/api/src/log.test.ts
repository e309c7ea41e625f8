const [{ platform }, { isTTY }] = [process, process.stderr];
const runOn = (value) => Object.defineProperty(process, 'platform', { value });

afterEach(() => {
  runOn(platform);
  process.stderr.isTTY = isTTY;
  jest.restoreAllMocks();
});

it('does not wait for a Windows terminal, which a click in its text pauses', async () => {
  runOn('win32');
  process.stderr.isTTY = true;
  const blocking = jest.spyOn(process.stderr, 'write');
  const written = new Promise((resolve) =>
    jest
      .spyOn(jest.requireActual('node:fs'), 'write')
      .mockImplementation((fd, bytes) => resolve([fd, JSON.parse(String(bytes)).msg])),
  );
  (await import('./log')).log.child({}, { level: 'warn' }).warn('The stick is gone.');
  expect(await written).toEqual([2, 'The stick is gone.']);
  expect(blocking).not.toHaveBeenCalled();
});
