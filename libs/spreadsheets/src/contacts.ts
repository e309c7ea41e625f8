// Coaches, as a roster or a list of schools gives them.
import { MAX_NAME_LENGTH, nameKey } from '@plunge/tournament';
import { cellLines } from './cell-text';
import { headerKey } from './header';

export interface ListedContact {
  name: string;
  email: string;
  phone: string;
}

export type ContactField = 'coach' | 'email' | 'phone';

export const MAX_CONTACTS = 10;
const MAX_PHONE_LENGTH = 40;
const MAX_CELL_LENGTH = 3_000;

const ADULT =
  '(team|school|head|assistant|asst|co|faculty|teacher|lead|primary)?(coach(es)?|sponsors?|advis[oe]rs?|contacts?(person)?|entrenador(a|es|as)?a?|asesora?a?|responsable|contacto)s?\\d?';
/** In a roster, a teacher is as likely to be the students' own. */
const TEACHER = 'teachers?|coordinators?|maestr[oa]a?|profesora?|docente|coordinadora?';
const PARTS: [ContactField, string][] = [
  ['email', '(e?mails?(address(es)?)?|(direccionde)?correos?(electronicos?|e)?)'],
  ['phone', '((cell|mobile)?(tele)?phone(number)?|cell|mobile|tel|(numerode)?(telefono|celular))'],
  ['coach', '((full|first|last|sur)?names?|nombres?(completo)?|apellidos?|)'],
];
const SURNAME = /lastname|surname|apellido/;

function patterns(adult: string): [ContactField, RegExp][] {
  return PARTS.map(([field, part]) => [
    field,
    new RegExp(`^((${adult})s?${part}|${part}(of|del?|dela)?(${adult}))\\d?$`),
  ]);
}
const [OF_COACH, OF_TEACHER] = [patterns(ADULT), patterns(TEACHER)];
const BARE = PARTS.slice(0, 2).map(([field, part]) => [field, new RegExp(`^${part}\\d?$`)] as const);

/** What a header says of a coach. `bare` is for an "Email" or a "Phone" that does not say whose it is. */
export function contactColumn(
  header: string,
  { teachers = false } = {},
): { field: ContactField; bare: boolean } | undefined {
  const key = headerKey(header);
  const [named] = [...OF_COACH, ...(teachers ? OF_TEACHER : [])].find(([, each]) => each.test(key)) ?? [];
  const field = named ?? BARE.find(([, pattern]) => pattern.test(key))?.[0];
  return field && { field, bare: !named };
}

const EMAIL =
  /(?<![^\s,;:<>()[\]"])[^\s@,;:<>()[\]?&"]{1,64}@[\p{L}\p{N}.-]{1,160}\.\p{L}{2,24}(?![\p{L}\p{N}@])/gu;
const PHONE =
  /(?<![\w+(])(\+\d{1,3}[ .-]?)?(\(\d{2,3}\) ?|\d{2,3}[ .-]?)?\d{3,4}[ .-]?\d{4}( ?(x|ext\.?) ?\d{1,5})?(?!\w)/gi;
const NOTHING = /^(|[-–—?]+|n ?\/ ?a|none|tb[ad]|ningun[oa]|pendiente)$/i;

/** The addresses and numbers in a cell, and the words around them: "Kim Lee <kim@example.org>". */
export function partsOf(cell: string): { emails: string[]; phones: string[]; rest: string } {
  const text = cellLines(cell.slice(0, MAX_CELL_LENGTH)).replace(/mailto:/gi, '');
  const words = text.replace(EMAIL, ';');
  const rest = words
    .replace(PHONE, ';')
    .replace(/[<([] ?; ?[>)\]]/g, ';')
    .split(';')
    .map((part) => part.replace(/^[ ,:/–—-]+|[ ,:/–—-]+$|^(and|or|y|o|\.)$/g, '').normalize('NFC'))
    .filter((part) => !NOTHING.test(part.trim()));
  return { emails: text.match(EMAIL) ?? [], phones: words.match(PHONE) ?? [], rest: rest.join(';') };
}

/** Each once, and no more than a school can have. */
export function distinctContacts(contacts: readonly ListedContact[]): ListedContact[] {
  const byKey = new Map(contacts.map((contact) => [nameKey(Object.values(contact).join('\n')), contact]));
  return [...byKey.values()].slice(0, MAX_CONTACTS);
}

/**
 * A row's contacts: the first name goes with the first address and number, and so on. `isLossy` says that a cell held
 * something else, which was left out.
 */
export function contactsIn(
  cells: readonly string[],
  fields: readonly (string | null)[],
  headers: readonly string[] = [],
): { contacts: ListedContact[]; isLossy: boolean } {
  const found: Record<ContactField, string[]> = { coach: [], email: [], phone: [] };
  let isLossy = false;
  fields.forEach((field, at) => {
    if (field !== 'coach' && field !== 'email' && field !== 'phone') return;
    const { emails, phones, rest } = partsOf(cells[at] ?? '');
    const isOtherPhone = field === 'phone' && /\d/.test(rest);
    const text = isOtherPhone ? cellLines((cells[at] ?? '').slice(0, MAX_CELL_LENGTH)) : '';
    found.email.push(...emails);
    found.phone.push(...(isOtherPhone && text.length <= MAX_PHONE_LENGTH ? [text] : phones));
    if (field === 'coach' && !rest.includes('@')) {
      const key = headerKey(headers[at] ?? '');
      const isSurname = SURNAME.test(key) && fields[at - 1] === 'coach';
      if (isSurname) found.coach.push(`${found.coach.pop() ?? ''} ${rest}`.trim());
      else found.coach.push(...rest.split(emails.length > 0 ? ';' : /;| (?:and|&|\/) (?=\S+ )/));
    } else if (rest.includes('@') || (field === 'email' && emails.length === 0 && rest !== ''))
      isLossy = true;
    // An empty cell keeps its place, so that the second coach does not get the first one's address.
    if (field === 'email' && emails.length === 0 && found.email.length < found.coach.length)
      found.email.push('');
    if (field === 'phone' && found.phone.length < Math.min(1, found.coach.length)) found.phone.push('');
  });
  const fits = (name: string): boolean => [...name].length <= MAX_NAME_LENGTH;
  const length = Math.max(...Object.values(found).map((list) => list.length));
  const contacts = Array.from({ length }, (_, at) => ({
    name: [found.coach[at]?.trim() ?? ''].find(fits) ?? '',
    email: found.email[at] ?? '',
    phone: found.phone[at] ?? '',
  })).filter(({ name, email, phone }) => name || email || phone);
  return { contacts: distinctContacts(contacts), isLossy: isLossy || !found.coach.every(fits) };
}
