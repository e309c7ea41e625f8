export const PRINTOUTS = [
  {
    id: 'tents',
    title: 'Table tents',
    about: 'One for each table, with its QR code. The top half is upside down, so that it reads once folded.',
  },
  { id: 'guide', title: "Monitor's guide", about: 'One page to leave on each table.' },
  { id: 'poster', title: 'Poster', about: 'For the door: the way to the public page.' },
  { id: 'by-table', title: 'Pairings by table', about: 'Who plays at each table.' },
  { id: 'by-team', title: 'Pairings by team', about: 'For the wall: each team finds its table.' },
  { id: 'sheets', title: 'Score sheets', about: 'One for each match of a round, two to a page.' },
  {
    id: 'blank-sheets',
    title: 'Blank score sheets',
    about: 'For a table whose phone fails. Print as many copies as you need.',
  },
  {
    id: 'standings',
    title: 'Standings',
    about: 'As the desk sees them, with any results that are hidden from the public.',
  },
  { id: 'brackets', title: 'Brackets', about: 'A large one goes on over several pages.' },
  {
    id: 'players',
    title: 'Who is on which team',
    about: "For teachers. It has the children's names, so do not post it.",
  },
  {
    id: 'whereabouts',
    title: 'Who is where',
    about: "For an evacuation. It has the children's names, so keep it at the desk.",
  },
] as const;

export type PrintoutId = (typeof PRINTOUTS)[number]['id'];
