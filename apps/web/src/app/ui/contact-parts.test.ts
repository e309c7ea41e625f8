import { contactParts } from './contact-parts';

it.each([
  ["Ms. O'Neil, pat.o'neil@k12.example.us.", ["mailto:pat.o'neil@k12.example.us"]],
  ['Call (555) 555-0100 or +1 555.555.0101', ['tel:5555550100', 'tel:+15555550101']],
  ['See https://school.example/cup?year=2027, room 104', ['https://school.example/cup?year=2027']],
  ['javascript:alert(1) 2027-03-13', []],
])('links what can be reached in "%s", and loses no text', (contact, hrefs) => {
  const parts = contactParts(contact);
  expect(parts.flatMap(({ href }) => href ?? [])).toEqual(hrefs);
  expect(parts.map(({ text }) => text).join('')).toBe(contact);
});
