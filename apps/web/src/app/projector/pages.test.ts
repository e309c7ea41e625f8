import { closeSpace, msForPage, pagesOf, spaceForScores, spaceForTeams } from './pages';

it('puts every item on one page, in order, with no page overfull or nearly empty', () => {
  for (let length = 0; length <= 300; length++) {
    const items = Array.from({ length }, (_, index) => index);
    const pages = pagesOf([{ title: '', items }], { columns: 3, rows: 12, fewestRows: 6 });
    expect(pages.flatMap((page) => page.items)).toEqual(items);
    expect(pages).toHaveLength(Math.ceil(length / 36));
    for (const page of pages) {
      expect(page.columns <= 3 && page.rows <= 12 && page.items.length <= page.columns * page.rows).toBe(
        true,
      );
      expect(pages[0].items.length - page.items.length).toBeLessThanOrEqual(1);
    }
  }
});

it.each([
  [48, false, 2, 2],
  [49, false, 2, 2],
  [272, false, 6, 3],
  [72, true, 2, 3],
  [272, true, 5, 4],
])('lists %i teams (wide screen: %s) on %i pages of %i columns', (length, wide, count, columns) => {
  const pages = pagesOf([{ title: '', items: Array.from({ length }) }], spaceForTeams(length, wide));
  expect([pages.length, pages[0].columns]).toEqual([count, columns]);
});

it.each([
  [6, 1, 6],
  [7, 2, 6],
  [12, 2, 6],
  [23, 2, 12],
])('sets %i teams in %i columns of %i rows', (length, columns, rows) => {
  expect(pagesOf([{ title: '', items: Array.from({ length }) }], spaceForTeams(length, true))).toMatchObject([
    { columns, rows },
  ]);
});

it.each([1, 2, 4, 8])('brings 272 teams in %i divisions round within a minute', (divisions) => {
  const groups = (total: number) =>
    Array.from({ length: divisions }, () => ({
      title: '',
      items: Array.from({ length: total / divisions }),
    }));
  for (const wide of [false, true]) {
    const standings = pagesOf(groups(272), closeSpace(wide));
    const scores = pagesOf(groups(136), spaceForScores(groups(136), wide));
    for (const { length } of [standings, scores]) {
      expect(length * msForPage(length, 8000)).toBeLessThanOrEqual(60_000);
      expect(msForPage(length, 8000)).toBeGreaterThanOrEqual(7500);
    }
  }
});
