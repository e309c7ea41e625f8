import { bracketLayout } from '@plunge/tournament';
import { drawBracket } from '../../ui/bracket-drawing';
import { bracketPages } from './bracket-pages';

function bracketAt(teams: number, playing: number) {
  const slots = bracketLayout({ kind: 'single-elimination' }, teams);
  const columns = [...new Set(slots.map(({ round }) => round))].map((round, column) => ({
    name: `${column}`,
    matches: slots
      .filter((slot) => slot.round === round)
      .map((slot) => ({
        number: slots.indexOf(slot) + 1,
        state: column < playing ? 'finished' : column === playing ? 'playing' : 'ahead',
        sides: slot.sources.map(({ of }) => ({ after: slots.findIndex(({ id }) => id === of) + 1 })),
      })),
  }));
  return { sections: [{ name: 'Bracket', columns }], champion: null };
}

const playingIn = (sections) =>
  sections
    .flatMap(({ columns }) => columns.flatMap(({ matches }) => matches))
    .flatMap(({ state, number }) => (state === 'playing' ? [number] : []))
    .sort();

it('shows each match that is being played once, on pages of four rows at most', () => {
  for (let teams = 2; teams <= 70; teams++) {
    for (let playing = 0; 2 ** playing < teams; playing++) {
      const bracket = bracketAt(teams, playing);
      const pages = bracketPages(bracket);
      expect(playingIn(pages)).toEqual(playingIn(bracket.sections));
      expect(Math.max(...pages.map(({ columns }) => drawBracket(columns).height))).toBeLessThanOrEqual(4);
    }
  }
});

it('keeps a bracket of eight whole', () => {
  expect(bracketPages(bracketAt(8, 3))).toEqual(bracketAt(8, 3).sections);
});

it('leaves out the third-place match until a team has reached it', () => {
  const namesWith = (team) => {
    const match = { number: 9, state: 'ahead', sides: [{ team }, { team: null }] };
    const third = { name: 'Third place', columns: [{ name: '', matches: [match] }] };
    return bracketPages({ sections: [...bracketAt(8, 1).sections, third] }).map(({ name }) => name);
  };
  expect(namesWith(null)).toEqual(['Bracket']);
  expect(namesWith({ name: 'Owls' })).toEqual(['Bracket', 'Third place']);
});
