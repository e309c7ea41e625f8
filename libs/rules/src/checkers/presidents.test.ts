import { CATALOGS, english, TRANSLATORS } from '@plunge/i18n/catalogs';
import { cluesFor, distinguishingName, noteOn, PRESIDENTS } from '..';

const clues = (surname: string) =>
  PRESIDENTS.filter((one) => one.surname === surname)
    .flatMap(cluesFor)
    .map(({ clue }) => english(clue));

it('numbers the presidencies with no gap and no repeat', () => {
  const numbers = PRESIDENTS.flatMap(({ numbers }) => numbers).sort((x, y) => x - y);
  expect(numbers).toEqual(Array.from({ length: 47 }, (_, index) => index + 1));
});

it('tells apart the presidents who share a surname, and only those', () => {
  const labels = PRESIDENTS.map((president) =>
    `${distinguishingName(president)} ${president.surname}`.trim(),
  );
  expect(new Set(labels).size).toBe(45);
  expect(labels).toEqual(expect.arrayContaining(['John Quincy Adams', 'George H. W. Bush', 'Lincoln']));
});

it('gives four clues, with "None listed" for an empty one', () => {
  expect(clues('Arthur')).toEqual([
    'Chester',
    'None listed',
    'None listed',
    'Republican (red); less than 1 term',
  ]);
  expect(clues('Lincoln')[3]).toBe('Republican (red); between 1 and 2 terms');
  expect(clues('Carter')[0]).toBe('Jimmy (or James)');
});

it.each([TRANSLATORS.en, TRANSLATORS.es])('has words for every party and length of service', (t) => {
  for (const { clue } of PRESIDENTS.flatMap(cluesFor)) expect(t(clue)).toMatch(/^\p{Lu}/u);
});

it('shows every note that the catalog has, and no other', () => {
  expect(PRESIDENTS.flatMap((president) => noteOn(president)?.key ?? [])).toEqual(
    Object.keys(CATALOGS.en).filter((key) => key.startsWith('presidents.note')),
  );
});
