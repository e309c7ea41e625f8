import { NameHider } from './name-hider';

const hider = new NameHider([
  ...['Ada Núñez', 'Ben K.', 'Mary-Kate O’Neil', '王芳', 'Player 2'],
  ...['Will Turner', 'An Le', 'Jo Place', 'Inés de la Cruz'],
]);

it.each([
  ['a whole name', 'Ada Núñez was ill', '[name] was ill'],
  ['part of one, in any case, without its accents', "ADA's mum and Mr nunez", "[name]'s mum and Mr [name]"],
  ['a double name', 'Ask Mary-Kate O’Neil', 'Ask [name]'],
  ['a name with no spaces around it', '请王芳到前台', '请[name]到前台'],
  ['an everyday word that is written as a name', 'Ask Will or AN', 'Ask [name] or [name]'],
  ['everyday words that make up a whole name', 'ask an le and ines de la cruz', 'ask [name] and [name]'],
  ['a name, but not the everyday word after it', 'Turner will play', '[name] will play'],
])('hides %s', (_, text, expected) => {
  expect(hider.inTyped(text)).toBe(expected);
  expect(hider.inTyped(expected)).toBe(expected);
});

it.each([
  'Lunch will be in an hour',
  'A tie for first place',
  'Es la hora de comer',
  'Adams bent a card',
  'Pool K, round 2',
])('leaves "%s"', (text) => {
  expect(hider.inTyped(text)).toBe(text);
});

it("takes only a capital in mid-sentence for a name in the console's own sentences", () => {
  expect(
    new NameHider(['Mia Gave', 'Rosa Publish']).inSentence('Gave time to publish. Gave it to Mia.'),
  ).toBe('Gave time to publish. Gave it to [name].');
});
