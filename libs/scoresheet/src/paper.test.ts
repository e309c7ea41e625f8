import { english } from '@plunge/i18n/catalogs';
import { gamesOnPaper } from './paper';
import { formatWith } from './testing/sheets';

it('splits the points of an unfinished game only under that ruling, and only against the clock', () => {
  const race = { ending: { kind: 'race', target: 50 } } as const;
  expect(gamesOnPaper(formatWith({ timeOut: 'split' }), ['a', 'out-of-time', 'void']).points).toEqual({
    a: 15,
    b: 5,
  });
  for (const format of [formatWith({}), formatWith({ timeOut: 'split' }, race)])
    expect(english(gamesOnPaper(format, ['out-of-time']).fault)).toContain('cannot be split');
});

it('takes no game after the one that won a race', () => {
  const format = formatWith({}, { ending: { kind: 'race', target: 20 } });
  expect(gamesOnPaper(format, ['b', 'a', 'b', 'a'])).toMatchObject({
    points: { a: 10, b: 20 },
    fault: { key: 'doubts.overAfter', values: { game: 3 } },
  });
});
