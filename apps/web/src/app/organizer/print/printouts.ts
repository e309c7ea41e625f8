/** In the order of the menu. The catalog has a title and a description for each. */
export const PRINTOUTS = [
  'tents',
  'guide',
  'poster',
  'by-table',
  'by-team',
  'slips',
  'sheets',
  'blank-sheets',
  'standings',
  'brackets',
  'players',
  'whereabouts',
] as const;

export type PrintoutId = (typeof PRINTOUTS)[number];
