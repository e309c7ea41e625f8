import type { DeskTeam } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { english } from '@plunge/i18n/catalogs';
import { certificatesFor, type CertificateOrder } from './certificates';

const team = (name: string, school: string, players: string[]) =>
  ({ id: name, name, schools: [school], players }) as DeskTeam;
const DAY = {
  teams: [team('Owls', 'Oak', ['Ada', 'Ben']), team('Foxes', 'Maple', [])],
  awards: [{ kind: 'place' as const, place: 1, title: msg('award-names.first'), teamIds: ['Owls'] }],
  compliments: {
    Owls: { approved: 'Kind', offered: ['Rude'] },
    Foxes: { approved: null, offered: ['Rude'] },
  },
};

it.each<[string, CertificateOrder['recipients'], CertificateOrder['each'], string[]]>([
  ['a winning team gets one, with its approved compliment', 'winners', 'team', ['First place, Owls, Kind']],
  ['or each of its players does', 'winners', 'player', ['First place, Ada, Kind', 'First place, Ben, Kind']],
  [
    'everyone gets one by school, a team with no players listed too, and nothing unapproved prints',
    'everyone',
    'player',
    ['Foxes, null', 'Ada, Kind', 'Ben, Kind'].map((rest) => `Certificate of Participation, ${rest}`),
  ],
])('%s', (_rule, recipients, each, expected) => {
  const certificates = certificatesFor({ ...DAY, recipients, each });
  expect(
    certificates.map(({ title, name, compliment }) => `${english(title)}, ${name}, ${compliment}`),
  ).toEqual(expected);
});
