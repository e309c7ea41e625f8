import { cardPages } from './card-pages';

it.each([
  ['six short names share a page', 'Otters', 6, [6]],
  ['more are spread evenly', 'Otters', 14, [5, 5, 4]],
  [
    'long names get more pages and not smaller type',
    'The Young Historians of the Upper Valley Middle School, Second Team',
    6,
    [3, 3],
  ],
  ['the longest come two at a time', '历史探险家少年队'.repeat(15), 4, [2, 2]],
])('%s', (_rule, name, count, expected) => {
  const pages = cardPages(Array(count).fill({ name, caption: 'Maple Elementary' }), false);
  expect(pages.map(({ cards }) => cards.length)).toEqual(expected);
});
