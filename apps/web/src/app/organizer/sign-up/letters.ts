// What the organizer sends to coaches, from their own mail program.
import type { Contact } from '@plunge/contracts';
import { allOf, dated, joined, msg, type Message } from '@plunge/i18n';
import { longDate } from '../../ui/long-date';

export interface Letter {
  subject: Message;
  body: Message;
}

/** What every letter says of the event. */
export interface Occasion {
  name: string;
  date: string | null;
  place: string | null;
  contact: string | null;
  timeZone: string;
  deadline: number | null;
}

/** With the zone's name, since a coach may be in another. */
export function deadlineWords(at: number, timeZone: string): Message {
  const day = { weekday: 'long', month: 'long', day: 'numeric' } as const;
  return dated(at, { ...day, hour: 'numeric', minute: '2-digit', timeZoneName: 'short', timeZone });
}

function paragraphs(...all: (Message | string)[][]): Message {
  const filled = all.filter((lines) => lines.length > 0);
  return joined(
    filled.map((lines) => joined(lines, '\n')),
    '\n\n',
  );
}

function facts({ date, place, deadline, timeZone, contact }: Occasion): Message[] {
  return [
    date && msg('sign-up.letter.date', { date: longDate(date) }),
    place && msg('sign-up.letter.place', { place }),
    deadline !== null && msg('sign-up.letter.deadline', { when: deadlineWords(deadline, timeZone) }),
    contact && msg('sign-up.letter.contact', { contact }),
  ].flatMap((line) => line || []);
}

export function invitation(
  event: Occasion,
  school: { name: string; contacts: readonly Contact[] },
  link: string,
  isLocal: boolean,
): Letter {
  const names = school.contacts.flatMap(({ name }) => name || []);
  const values = { event: event.name, school: school.name };
  return {
    subject: msg('sign-up.letter.subject', values),
    body: paragraphs(
      [names.length ? msg('sign-up.letter.helloTo', { names: allOf(names) }) : msg('sign-up.letter.hello')],
      [msg('sign-up.letter.invitation', values), link],
      isLocal ? [msg('sign-up.letter.local')] : [],
      facts(event),
      [msg('sign-up.letter.keep')],
    ),
  };
}

/** It carries no link, so one can go to many schools. */
export function reminder(event: Occasion): Letter {
  const values = { event: event.name };
  return {
    subject: msg('sign-up.letter.reminderSubject', values),
    body: paragraphs([msg('sign-up.letter.hello')], [msg('sign-up.letter.reminder', values)], facts(event)),
  };
}

export function emailsOf(schools: readonly { contacts: readonly Contact[] }[]): string[] {
  return [...new Set(schools.flatMap(({ contacts }) => contacts.flatMap(({ email }) => email || [])))];
}

/** Every part is escaped, so no name can add a recipient or a header. */
export function mailto(mail: { to?: string[]; bcc?: string[]; subject?: string; body?: string }): string {
  const list = (emails: string[] = []): string =>
    emails.map((email) => encodeURIComponent(email).replace('%40', '@')).join(',');
  const fields = Object.entries({
    bcc: list(mail.bcc),
    subject: encodeURIComponent(mail.subject?.replace(/[\r\n]+/g, ' ') ?? ''),
    body: encodeURIComponent(mail.body?.replace(/\r?\n/g, '\r\n') ?? ''),
  }).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  return `mailto:${list(mail.to)}${fields.length > 0 ? '?' : ''}${fields.join('&')}`;
}

/** For a mail merge. The mark at its start tells Excel the encoding, and no cell can be taken for a formula. */
export function asCsv(rows: readonly string[][]): string {
  const cell = (text: string): string => `"${text.replace(/^(?=\s*[-=+@])/, "'").replaceAll('"', '""')}"`;
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}
