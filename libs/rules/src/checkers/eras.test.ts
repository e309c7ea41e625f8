import { checkEraOrIcon, groupFault, type Icon } from '..';

const card = (era: number, ...icons: Icon[]) => ({ era, icons });
const creatives = (...eras: number[]) => eras.map((era) => card(era, 'Creatives'));

it.each([
  ['three neighbouring eras may lie in any order', creatives(2, 4, 3), undefined],
  ['an era may not come twice', creatives(2, 2, 3), 'eras'],
  ['an era may not be skipped', creatives(2, 4, 4), 'eras'],
  ['three different eras may have no gap', creatives(2, 3, 5), 'eras'],
  ['four cards are too many', creatives(2, 3, 4, 4), 'eras'],
  ['the last era does not lead on to the first', creatives(6, 7, 1), 'eras'],
  [
    'icons shared only in pairs are not enough',
    [card(1, 'Creatives', 'STEM+'), card(2, 'STEM+', 'Performers'), card(3, 'Performers', 'Creatives')],
    'icons',
  ],
])('in a group, %s', (_rule, cards, fault) => {
  expect(groupFault(cards)).toBe(fault);
});

it.each([
  ['the same era', card(6, 'Creatives'), 'other'],
  ['any one icon', card(3, 'Creatives', 'STEM+'), 'other'],
  ['neither', card(5, 'Creatives'), 'leader'],
])('a card that shares %s', (_rule, played, taker) => {
  expect(checkEraOrIcon(card(6, 'Performers', 'STEM+'), played)).toBe(taker);
});
