const tricks = (winners: string) =>
  [...winners].map((team) => `${team === 'O' ? 'Owls' : 'Foxes'} took the trick`);
const taps = (list: string) => list.split(', ');

/** One whole game of each rule set, with the Owls as first team, and the score after it. */
export const GAMES: Record<string, [taps: string[], owls: number, foxes: number]> = {
  'tournament/dashing-presidents': [taps('Owls called first, Owls wrong, Foxes right'), 0, 10],
  'tournament/play-the-dates': [['1800s blue backs', ...tricks('OOOFFF')], 0, 10],
  'tournament/whos-the-president': [
    taps('Foxes wrong, Foxes wrong, Foxes right, Owls wrong, Owls right'),
    10,
    0,
  ],
  'tournament/knowing-notables': [
    taps('Foxes right, Foxes wrong, Foxes wrong, Owls wrong, Owls wrong, Owls right'),
    5,
    5,
  ],
  'womens/dashing-notables': [taps('Foxes called first, Foxes wrong, Owls too late'), 5, 5],
  'womens/notable-connections': [taps('Both called at once, Owls right, Foxes wrong'), 10, 0],
  'womens/notable-connections-starter': [taps('Foxes called first, Owls called too, Foxes right'), 0, 10],
  'womens/icon-era-clash': [
    ['Foxes call Reveal', ...tricks('FFFFF'), 'Owls call Reveal', ...tricks('OOOOO')],
    10,
    0,
  ],
  'womens/icon-era-clash-starter': [[...tricks('FFFFFF'), 'Move on'], 0, 10],
  'womens/play-the-dates': [['Foxes call Flip-It', ...tricks('OOOOFFFF')], 0, 10],
  'womens/play-the-dates-starter': [tricks('OOOOOFFF'), 10, 0],
  'womens/play-the-dates-icon': [tricks('FOFOFOFO'), 10, 0],
  'womens/knowing-notables': [
    taps(
      'Foxes right, Foxes right, Foxes pass on this card, Owls wrong, Owls right, Owls wrong, Owls wrong, Owls right',
    ),
    5,
    5,
  ],
  'womens/knowing-notables-starter': [
    taps(
      'Foxes right, Owls right, Foxes wrong, Owls wrong, Foxes wrong, Owls wrong, Foxes right, Owls wrong',
    ),
    0,
    10,
  ],
  'womens/challenge': [
    taps('Foxes call Skip It, Foxes right, Owls right, Foxes wrong, Owls right, Foxes wrong, Owls wrong'),
    10,
    0,
  ],
  'womens/era-caption-match': [taps('Foxes wrong, Foxes wrong, Owls wrong, Owls wrong'), 5, 5],
  'womens/era-iq': [taps('Foxes right, Owls wrong, Owls right'), 0, 10],
};
