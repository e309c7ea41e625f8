import { nameHider } from './name-hider';

const hide = nameHider(['Ada Núñez', 'Ben K.', 'Mary-Kate O’Neil', '王芳', 'Player 2']);

it.each([
  ['a whole name', 'Ada Núñez was ill', '[name] was ill'],
  ['part of one, in any case, without its accents', "ADA's mum and Mr Nunez", "[name]'s mum and Mr [name]"],
  ['a double name', 'Ask Mary-Kate', 'Ask [name]'],
  ['a name with no spaces around it', '请王芳到前台', '请[name]到前台'],
  ['not a longer word', 'Adams bent a card', 'Adams bent a card'],
  ['not an initial or a number', 'Pool K, round 2', 'Pool K, round 2'],
])('hides %s', (_, text, expected) => {
  expect(hide(text)).toBe(expected);
});
