import { opensOnAwards } from './opens-on-awards';

const divisions = [
  { id: 'j', name: 'Junior', rounds: [1] },
  { id: 's', name: 'Senior', rounds: [1] },
  { id: 'e', name: 'Empty', rounds: [] },
];
const place = (division) => ({ kind: 'place', division });

it.each([
  ["a division's own places", [place('Junior')], 'j', true],
  ["another division's places", [place('Junior')], 's', false],
  ["one division's places, with none chosen", [place('Junior')], undefined, false],
  ['the places of all that played, with none chosen', [place('Junior'), place('Senior')], undefined, true],
  ['a prize that is no place', [{ kind: 'special', division: 'Junior' }], 'j', false],
])('with %s', (_, awards, divisionId, expected) => {
  expect(opensOnAwards({ awards, ceremony: null, divisions }, divisionId)).toBe(expected);
});

it('opens on the awards for everybody during the ceremony', () => {
  expect(opensOnAwards({ awards: [place('Junior')], ceremony: { show: 'opening' }, divisions }, 's')).toBe(
    true,
  );
});
