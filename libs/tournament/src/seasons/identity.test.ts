import { seededRandom } from '../random';
import { sameAcrossEvents } from './identity';
import { areNear, looseName, nearFinder } from './near-names';

/** Each appearance is its spelling, its event and perhaps a label, as in "a1:x". */
function groups(text: string, oncePerEvent = true) {
  const appearances = text
    .split(' ')
    .map((each) => ({ key: each[0], event: Number(each[1]), label: each[3] }));
  return sameAcrossEvents(appearances, oncePerEvent).map((group) =>
    group.map(({ key, event }) => key + event).join(' '),
  );
}

it('takes those that are spelled alike for the same', () => {
  expect(groups('a1 b1 a2 c2')).toEqual(['a1 a2', 'b1', 'c2']);
});

it('carries a join to later events with either spelling', () => {
  expect(groups('a1:x b2:x a3 b4')).toEqual(['a1 b2 a3 b4']);
});

it('puts a later event with the latest side of a split', () => {
  expect(groups('a1:x a2:y a3')).toEqual(['a1', 'a2 a3']);
});

it('keeps two teams of one event apart, but not two spellings of a school', () => {
  expect(groups('a1:x b2:x a3 b3')).toEqual(['a1 b2 a3', 'b3']);
  expect(groups('a1:x b2:x a3 b3', false)).toEqual(['a1 b2 a3 b3']);
});

it('puts every team in one group, and never two of one event, whatever the labels', () => {
  const random = seededRandom('identity');
  const pick = (letters: string) => letters[Math.floor(random() * letters.length)].trim();
  for (let trial = 0; trial < 300; trial++) {
    const teams = Array.from({ length: 16 }, (_, id) => ({
      id,
      event: id >> 2,
      key: pick('abcd'),
      label: pick('xy  ') || undefined,
    }));
    const found = sameAcrossEvents(teams, true);
    expect(found.flat().sort((x, y) => x.id - y.id)).toEqual(teams);
    expect(found.filter((group) => new Set(group.map(({ event }) => event)).size < group.length)).toEqual([]);
  }
});

const NEAR = [
  ['Eagles', 'The Eagels'],
  ['Owls', 'Team Owl'],
  ['Águilas', 'Las Aguilas'],
  ['Red Coats', 'Redcoats!'],
  ['Lincoln Elem.', 'Lincoln Elementary School'],
  ['Lincoln', 'Lincon Middle School'],
  ["St. Mary's", 'Saint Marys School'],
  ['Room 12', 'room-12'],
];
const APART = [
  ['Cats', 'Bats'],
  ['Team 1', 'Team 2'],
  ['Lincoln A', 'Lincoln B'],
  ['Patriots', 'Patriots 2'],
  ['Lincoln Elementary', 'Lincoln Middle School'],
  ['🦉', '🦊'],
];

it.each([...NEAR.map((pair) => [...pair, true]), ...APART.map((pair) => [...pair, false])] as [
  string,
  string,
  boolean,
][])('%s is near %s: %s', (one, other, near) => expect(areNear(looseName(one), looseName(other))).toBe(near));

it('finds the same near pairs as comparing each with each, once', () => {
  const all = [...NEAR, ...APART].flat().map((name) => ({ name }));
  const compared = all.flatMap((later, at) =>
    all
      .slice(0, at)
      .flatMap(({ name }) =>
        areNear(looseName(name), looseName(later.name)) ? `${name}/${later.name}` : [],
      ),
  );
  const earlierNear = nearFinder();
  const found = all.flatMap((later) => earlierNear(later).map(({ name }) => `${name}/${later.name}`));
  expect(found.sort()).toEqual(compared.sort());
});
