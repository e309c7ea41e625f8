import { canJoinHand, checkHand, PRESIDENTS } from '..';

function hand(names: string) {
  return names.split(', ').map((name) => {
    const found = PRESIDENTS.filter((president) => president.name === name || president.surname === name);
    if (found.length !== 1) throw new Error(`"${name}" is not exactly one president.`);
    return found[0];
  });
}

it.each([
  ['Washington, Jefferson, Lincoln, Obama', true, true],
  ['John Quincy Adams, John Adams, Polk, Taft', false, false],
  ['Lincoln, Andrew Johnson, Kennedy, Lyndon B. Johnson', true, true],
  ['Arthur, Cleveland, Benjamin Harrison, McKinley', true, true],
  ['Arthur, Benjamin Harrison, Cleveland, McKinley', true, false],
  ['Cleveland, Arthur, Benjamin Harrison, McKinley', false, false],
  ['Reagan, Obama, Biden, Trump', true, false],
  ['George W. Bush, Clinton, Obama, Biden', false, false],
  ['George H. W. Bush, Clinton, Obama, Biden', true, true],
  ['Cleveland, Benjamin Harrison, Cleveland, McKinley', true, true],
  ['Arthur, Cleveland, Cleveland, McKinley', true, true],
  ['Arthur, Cleveland, Cleveland, Benjamin Harrison', false, false],
  ['Obama, Biden, Trump, Trump', false, false],
  ['Benjamin Harrison, Cleveland, Trump, Trump', true, false],
])('%s: right by either number %s, by the first only %s', (names, either, first) => {
  expect([checkHand(hand(names), 'either').right, checkHand(hand(names), 'first').right]).toEqual([
    either,
    first,
  ]);
});

it.each([
  ['John Quincy Adams, John Adams, Polk, Taft', [0]],
  ['Washington, Obama, Lincoln, Taft', [1]],
  ['Jefferson, Washington, Obama, Taft', [0, 2]],
  ['Jefferson, Washington, Biden, Trump', [0]],
])('%s: names each card that lies before one it should follow', (names, misplaced) => {
  expect(checkHand(hand(names), 'either').misplaced).toEqual(misplaced);
});

it.each([
  ['Polk, Lincoln', 'Taft', true],
  ['Lincoln, Polk', 'Lincoln', false],
  ['John Adams', 'John Quincy Adams', true],
  ['Cleveland', 'Cleveland', true],
  ['Trump, Trump', 'Trump', false],
])('%s can be joined by %s: %s', (names, name, expected) => {
  expect(canJoinHand(hand(names), hand(name)[0])).toBe(expected);
});
