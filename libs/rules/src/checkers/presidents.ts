import { joined, msg, verbatim, type Message } from '@plunge/i18n';
import presidents from './presidents.json' with { type: 'json' };

export interface President {
  id: string;
  name: string;
  firstName: string;
  otherFirstNames: readonly string[];
  surname: string;
  /** One for each presidency, ascending. */
  numbers: readonly number[];
  /** The dates of each presidency. The present one has no end. */
  served: readonly { from: string; to: string | null }[];
  party: string;
  terms: string;
  vicePresidents: readonly string[];
  firstLadies: readonly string[];
  /** The catalogs say where a printed card may differ, under his first number. */
  hasNote?: boolean;
}

/** In order of first taking office. */
export const PRESIDENTS: readonly President[] = presidents;

/** What sets him apart from a president of the same surname, or nothing if there is none. */
export function distinguishingName(president: President): string {
  const shared = PRESIDENTS.some(({ id, surname }) => surname === president.surname && id !== president.id);
  return shared ? president.name.slice(0, president.name.lastIndexOf(president.surname)).trim() : '';
}

/** The compiler does not see a JSON file's values, so a test checks that each has its message. */
function wordsFor(value: string): Message {
  return { key: `presidents.${value}` };
}

function listed(names: readonly string[]): Message {
  return names.length > 0 ? joined(names, ', ') : msg('presidents.unlisted');
}

/** The four clues of Who's the President? */
export function cluesFor(president: President): { title: Message; clue: Message }[] {
  const { firstName: name, otherFirstNames, party, terms } = president;
  return [
    {
      title: msg('presidents.firstName'),
      clue: otherFirstNames.length
        ? msg('presidents.orNames', { name, others: listed(otherFirstNames) })
        : verbatim(name),
    },
    { title: msg('presidents.firstLady'), clue: listed(president.firstLadies) },
    { title: msg('presidents.vice'), clue: listed(president.vicePresidents) },
    { title: msg('presidents.partyAndTerms'), clue: joined([wordsFor(party), wordsFor(terms)], '; ') },
  ];
}

/** Where a printed card may differ. */
export function noteOn({ hasNote, numbers }: President): Message | undefined {
  return hasNote ? wordsFor(`note${numbers[0]}`) : undefined;
}
