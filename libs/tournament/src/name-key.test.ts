import { nameKey } from './name-key';

it.each([
  ['case', 'OTTERS', 'otters'],
  ['case beyond English', 'STRASSE ΟΔΟΣ', 'Straße οδοσ'],
  ['spacing', ' Oak\u00a0 \tMiddle ', 'Oak Middle'],
  ['composed accents', 'A\u0301guilas', '\u00c1guilas'],
  ['full-width letters', 'Ｏｗｌｓ', 'Owls'],
  ['apostrophes', 'O’Keeffe´s', "O'Keeffe's"],
  ['quotes and dashes', '“Lewis–Clark”', '"Lewis-Clark"'],
  ['invisible characters', '\ufeffOw\u200bls\u00ad', 'Owls'],
])('names match whatever their %s', (_difference, one, other) => {
  expect(nameKey(one)).toBe(nameKey(other));
});

it.each([
  ['Águilas', 'Aguilas'],
  ['Team 1 1', 'Team 11'],
  ['Owls 🦉', 'Owls 🦅'],
])('%s is not %s', (one, other) => {
  expect(nameKey(one)).not.toBe(nameKey(other));
});

it('gives an ASCII name the key that it would have with an invisible character in it', () => {
  for (let code = 0; code < 128; code++) {
    const name = ['', ' Oak', '  Middle', ''].join(String.fromCharCode(code));
    expect(nameKey(name)).toBe(nameKey(`${name}\u200b`));
  }
});
