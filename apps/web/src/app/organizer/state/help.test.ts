import { readFileSync } from 'node:fs';
import { HELP_PAGES } from './help';

const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

it.each([...new Set(Object.values(HELP_PAGES))])('Help has %s', (address) => {
  const [page, anchor] = address.split('#');
  const headings = readFileSync(`docs/organizers/${page}.md`, 'utf8').match(/(?<=^#+ ).*/gm) ?? [];
  expect([undefined, ...headings.map(anchorOf)]).toContain(anchor);
});
