import presidents from './presidents.json' with { type: 'json' };

export interface President {
  id: string;
  name: string;
  firstName: string;
  otherFirstNames: readonly string[];
  surname: string;
  /** One for each presidency, ascending. */
  numbers: readonly number[];
  party: string;
  terms: string;
  vicePresidents: readonly string[];
  firstLadies: readonly string[];
  /** Where a printed card may differ. */
  notes: readonly string[];
}

/** In order of first taking office. */
export const PRESIDENTS: readonly President[] = presidents;

/** What sets him apart from a president of the same surname, or nothing if there is none. */
export function distinguishingName(president: President): string {
  const shared = PRESIDENTS.some(({ id, surname }) => surname === president.surname && id !== president.id);
  return shared ? president.name.slice(0, president.name.lastIndexOf(president.surname)).trim() : '';
}

const PARTIES: Record<string, string> = {
  none: 'No party (purple)',
  federalist: 'Federalist (green)',
  'democrat-republican': 'Democrat-Republican (turquoise)',
  democrat: 'Democrat (blue)',
  whig: 'Whig (tan)',
  republican: 'Republican (red)',
};

/** The four clues of Who's the President? */
export function cluesFor(president: President): { title: string; clue: string }[] {
  const listed = (names: readonly string[]): string => names.join(', ') || 'None listed';
  const { firstName, otherFirstNames, party, terms } = president;
  return [
    {
      title: 'First name',
      clue: otherFirstNames.length ? `${firstName} (or ${listed(otherFirstNames)})` : firstName,
    },
    { title: 'First Lady', clue: listed(president.firstLadies) },
    { title: 'Vice president', clue: listed(president.vicePresidents) },
    {
      title: 'Party and terms',
      clue: `${PARTIES[party]}; ${terms.replaceAll('-', ' ')} ${/^(less.*)?1$/.test(terms) ? 'term' : 'terms'}`,
    },
  ];
}
