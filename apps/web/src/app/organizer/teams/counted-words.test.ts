import { msg } from '@plunge/i18n';
import { TRANSLATORS } from '@plunge/i18n/catalogs';

const WHERE = { round: 2, division: 'Junior' };

it.each([
  [
    msg('teams.noMatch', { ...WHERE, divided: false, teams: ['Owls'], count: 1 }),
    'Owls has no match in round 2',
    'El equipo Owls no tiene partido en la ronda 2',
  ],
  [
    msg('teams.noMatch', { ...WHERE, divided: true, teams: ['Owls', 'Ibises'], count: 2 }),
    'Owls and Ibises have no match in round 2 of Junior',
    'Los equipos Owls e Ibises no tienen partido en la ronda 2 de Junior',
  ],
  [
    msg('teams.removeMissing', { source: 'file', count: 3 }),
    'Remove the 3 teams that are not in the file',
    'Quitar los 3 equipos que no están en el archivo',
  ],
  [
    msg('roster.boardSummary', { students: 3, teams: 1, absent: 0 }),
    '3 students in 1 team',
    '3 estudiantes en 1 equipo',
  ],
  [
    msg('tables.roomSummary', { tables: 1, matches: 2, waves: 2 }),
    '1 table for 2 matches per round, so each round takes 2 waves.',
    '1 mesa para 2 partidos por ronda, así que cada ronda se juega en 2 tandas.',
  ],
])('agrees with its numbers: %#', (message, english, spanish) => {
  expect([TRANSLATORS.en(message), TRANSLATORS.es(message)]).toEqual([english, spanish]);
});
