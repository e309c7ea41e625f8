import { english, TRANSLATORS } from '@plunge/i18n/catalogs';
import { asCsv, invitation, mailto, type Occasion } from './letters';

const BARE: Occasion = {
  name: 'Spring Plunge',
  date: null,
  place: null,
  contact: null,
  deadline: null,
  timeZone: 'America/Chicago',
};
const LINK = 'https://example.org/coach#token';

it('keeps what users typed as text in a mailto link', () => {
  const typed = 'Oak & Elm?bcc=x@example.org&cc=y#z 100%0A +ñ';
  const url = new URL(
    mailto({
      to: ['a+b%2C@example.org', 'c#d@example.org'],
      subject: `${typed}\r\nBcc: z`,
      body: `${typed}\nNext`,
    }),
  );
  expect(url.pathname.split(',').map(decodeURIComponent)).toEqual(['a+b%2C@example.org', 'c#d@example.org']);
  expect([...url.searchParams]).toEqual([
    ['subject', `${typed} Bcc: z`],
    ['body', `${typed}\r\nNext`],
  ]);
  expect(url.hash).toBe('');
});

it('puts the link on a line of its own, and leaves out what the event has not set', () => {
  const body = english(invitation(BARE, { name: 'Oak', contacts: [] }, LINK, false).body);
  expect(body.split('\n')).toEqual([
    'Hello,',
    '',
    expect.stringContaining('from Oak for Spring Plunge'),
    LINK,
    '',
    expect.stringContaining('Keep this'),
  ]);
});

it("gives the date and the deadline in the school's language and the event's time zone", () => {
  const event = { ...BARE, date: '2027-03-13', deadline: Date.UTC(2027, 2, 6, 5, 59) };
  const contacts = ['Ana', 'Inés'].map((name) => ({ name, email: '', phone: '' }));
  const body = TRANSLATORS.es(invitation(event, { name: 'Oak', contacts }, LINK, true).body);
  expect(body).toContain('Hola, Ana e Inés:');
  expect(body).toContain('Fecha: sábado, 13 de marzo de 2027');
  expect(body).toMatch(/Fecha límite: viernes, 5 de marzo.*11:59.*CST/);
  expect(body).toContain('solo funciona en el wifi');
});

it('writes no cell that a spreadsheet would run', () => {
  expect(asCsv([['=1+1', 'Oak "Hill",\nEast']])).toBe('\uFEFF"\'=1+1","Oak ""Hill"",\nEast"\r\n');
});
