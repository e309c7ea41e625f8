import { pagesOf } from './pages';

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
