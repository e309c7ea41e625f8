import { Sightings } from './sightings';

it('gives a code once while it is held up, however slow the frames, and again after it has been away', () => {
  const sightings = new Sightings();
  const frames: [number, string[]][] = [
    [0, ['one']],
    [1000, []],
    [2000, ['one', 'two']],
    [9000, ['one']],
    [9100, ['two']],
  ];
  expect(frames.map(([now, codes]) => sightings.arrivals(codes, now))).toEqual([
    ['one'],
    [],
    ['two'],
    [],
    ['two'],
  ]);
});
