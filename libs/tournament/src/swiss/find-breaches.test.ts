import { english } from '@plunge/i18n/catalogs';
import { draft, swiss } from '../testing/shorthand';
import { describeBreach } from './breach';
import { findBreaches } from './find-breaches';

const NAMES = { A: 'Ants', B: 'Bees', C: 'Cranes', D: 'Doves', E: 'Elks' };
const FIRST = 'A 40-0 B, C 30-10 D, E bye';
const TWO_ROUNDS = ['A 30-10 B, D 30-10 C, F 30-10 E', 'A 30-10 C, F 30-10 D, B 30-10 E'];

it.each([
  ['a clean draft', swiss('A B C D E', [FIRST]), 'AC DE B', []],
  [
    'a rematch',
    swiss('A B C D E', [FIRST]),
    'AE DC B',
    ['Rematch: Doves and Cranes already met in round 1.'],
  ],
  [
    'a third meeting',
    swiss('A B', ['A 10-0 B', 'B 10-0 A']),
    'AB',
    [
      'Rematch: Ants and Bees already met in rounds 1 and 2. Every way to pair this round has a rematch or two teams that you asked to keep apart.',
    ],
  ],
  [
    'a forbidden pair',
    swiss('A B', [], { forbidden: [['B', 'A']] }),
    'AB',
    [
      'Ants and Bees are paired, though you asked to keep them apart. Every way to pair this round has a rematch or two teams that you asked to keep apart.',
    ],
  ],
  [
    'a shared school',
    swiss('A@Elm+Oak B@Oak'),
    'AB',
    [
      'Same school: Ants and Bees are both from Oak. No pairing has fewer such matches, unless it breaks a more important rule.',
    ],
  ],
  [
    'a shared school that could be avoided',
    swiss('A@Oak B@Oak C D'),
    'AB CD',
    ['Same school: Ants and Bees are both from Oak.'],
  ],
  [
    'a second bye that avoids a rematch',
    swiss('A B C', ['A 30-10 B', 'A 30-10 C', 'A bye']),
    'BC A',
    [
      'Another bye for Ants, though other teams have had fewer (a win by forfeit counts as one). Giving it to one of them would force a rematch, or pair two teams that you asked to keep apart.',
    ],
  ],
  ['a shared school that is allowed', swiss('A@Oak B@Oak', [], { keepSchoolsApart: 'never' }), 'AB', []],
  [
    'a second bye',
    swiss('A B C D E', [FIRST]),
    'AC BD E',
    ['Another bye for Elks, though other teams have had fewer (a win by forfeit counts as one).'],
  ],
  ['a second bye once all have had one', swiss('A', ['A bye']), 'A', []],
  [
    'a bye for a leader',
    swiss('A B C D E', [FIRST]),
    'BC DE A',
    ['The bye goes to Ants, though a team with fewer points could have it.'],
  ],
  ['a high bye that keeps a school apart', swiss('A@Oak B C@Oak', ['A 40-0 B, C bye']), 'BC A', []],
  [
    'a dead end',
    swiss('A B C D E F', TWO_ROUNDS, { plannedRounds: 5 }),
    'AF BD CE',
    [
      'By round 4, these matches may force a rematch, an extra bye, or a match that you asked to avoid. Another pairing avoids that.',
    ],
  ],
  ['the same matches in a last round', swiss('A B C D E F', TWO_ROUNDS), 'AF BD CE', []],
  ['a dead end that no pairing avoids', swiss('A B', [], { plannedRounds: 3 }), 'AB', []],
  [
    'misplaced teams',
    swiss('A B C D:late'),
    'AB AD',
    [
      'This round has Ants in more than one place.',
      'There is no match or bye for Cranes.',
      'This round includes Doves, a team that is late, withdrawn or not in this stage.',
    ],
  ],
])('describes %s', (_what, input, pairs, expected) => {
  const words = findBreaches(input, draft(pairs)).map((breach) =>
    english(describeBreach(breach, (id) => NAMES[id])),
  );
  expect(words.sort()).toEqual(expected.toSorted());
});
