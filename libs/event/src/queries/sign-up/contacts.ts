import { LIMITS, type Contact } from '@plunge/contracts';
import { nameKey } from '@plunge/tournament';

/** The first field that both have decides. */
function isSamePerson(one: Contact, other: Contact): boolean {
  const field = (['email', 'name', 'phone'] as const).find((each) => one[each] && other[each]);
  return field !== undefined && nameKey(one[field]) === nameKey(other[field]);
}

/** Adds those who are new, and fills in the blanks of the others. Nothing that is known is replaced. */
export function mergeContacts(known: readonly Contact[], given: readonly Contact[]): Contact[] {
  const merged = [...known];
  for (const contact of given.filter(({ name, email, phone }) => name || email || phone)) {
    const index = merged.findIndex((each) => isSamePerson(each, contact));
    const { name, email, phone } = merged[index] ?? contact;
    const filled = {
      name: name || contact.name,
      email: email || contact.email,
      phone: phone || contact.phone,
    };
    if (index >= 0) merged[index] = filled;
    else if (merged.length < LIMITS.contacts) merged.push(filled);
  }
  return merged;
}
