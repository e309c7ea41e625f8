import { msg } from '@plunge/i18n';
import { z } from 'zod';
import { explained } from './faults';
import { LIMITS, lineOrBlank } from './fields';

const EMAIL_LENGTH = 254;
/** Loose, but with nothing that would add a recipient or a header to a `mailto:` link. */
const EMAIL = /^[^\s@,;:<>?&"]+@[^\s@,;:<>?&"]+\.[^\s@,;:<>?&"]+$/;

export const contactSchema = z.strictObject({
  name: lineOrBlank(LIMITS.nameLength, (values) => msg('fields.coachName', values)).default(''),
  email: lineOrBlank(EMAIL_LENGTH, () => msg('fields.email'))
    .refine((text) => text === '' || EMAIL.test(text))
    .default(''),
  phone: lineOrBlank(40, (values) => msg('fields.phone', values)).default(''),
});
export type Contact = z.infer<typeof contactSchema>;

export const contactsSchema = explained(
  z.array(contactSchema).max(LIMITS.contacts),
  msg('fields.tooManyContacts', { limit: LIMITS.contacts }),
);
