import { choose, csv } from '../../testing/files';
import { expect } from '../../testing/fixtures';
import { tap } from '../../testing/monitor';
import { checkScreens, see } from './check-screens';
import { go, test } from './desk-tour';

const STUDENTS = ['Quillfeather', 'Marshbank'].flatMap((last) =>
  ['Olivia', 'Mateo', 'Priya', 'Jamal'].map((first) => `${first} ${last}`),
);

// The files have Spanish headers, since a page shows them as they are and English ones would count as left over.
test('rosters and results as they are read', async ({ server, desk, visit }) => {
  const box = desk.getByRole('textbox', { name: 'Teams', exact: true });
  const event = await server.event([
    { name: 'Ants', schools: ['Oak'], players: ['Ada Quill', 'Ben Marsh'] },
    ...['Bees', 'Cranes', 'Doves'].map((name) => ({ name, schools: ['Elm'] })),
  ]);
  await checkScreens(desk, {
    'Students or teams': async () => {
      await go(desk, '/desk/new');
      await desk.getByLabel('Event name').fill('Room 12 Cup');
      await box.fill(STUDENTS.join('\n'));
      await tap(desk, 'Create the event');
      await see(desk, 'First choose whether these are students or teams');
    },
    'Making teams': async () => {
      await tap(desk, 'Students: make teams', STUDENTS[0]);
      await see(desk, 'Mark absent');
    },
    'A teams file and a results file': async () => {
      await choose(desk, 'Choose a file', csv('Equipo,Escuela,Camiseta', 'Owls,Oak,red', 'Bees,Elm,blue'));
      await desk.getByText('Already started?').click();
      await choose(
        desk,
        'Choose a results file',
        csv('Ronda,Equipo A,Equipo B,Puntos A,Puntos B', '1,Bees,Owls,15,25'),
      );
      await see(desk, 'In the lead: Owls (25)');
    },
    'Adding students': async () => {
      await visit(event, 'teams');
      await tap(desk, 'Add teams');
      await box.fill(STUDENTS.join('\n'));
      await tap(desk, 'Students: make teams');
      await see(desk, '8 students in');
    },
    'Updating from a list': async () => {
      await event.draft();
      await tap(desk, /^Close$/, 'Update from a list');
      await box.fill('Equipo,Escuela\nAnts,Oak\nBees,Maple\nCranes,Elm\nElks,Elm');
      await desk.getByLabel('Remove the team that is not in the list').check();
      await see(desk, 'The draft of round 1 is discarded.');
    },
    'A team whose name is taken': async () => {
      await tap(desk, /^Close$/, 'Edit Ants');
      await desk.getByLabel('Team name').fill('bees');
      await tap(desk, /^Save$/);
      await expect(desk.getByRole('dialog').getByRole('alert')).toBeVisible();
    },
    'Selected teams': async () => {
      await tap(desk, /^Close$/);
      await desk.getByLabel('Select every team shown').check();
      await expect(desk.getByRole('button', { name: 'Move', exact: true })).toBeVisible();
    },
    'Moving teams': async () => {
      await tap(desk, /^Move$/);
      await desk.getByLabel('Name of the new division').fill('Senior');
    },
    'Erasing names from typed text': async () => {
      await event.ok('POST', 'announcements', {
        text: 'Ben, your coat is at the desk',
        audience: 'everyone',
      });
      await visit(event, 'files');
      await tap(desk, "Erase children's names");
      await see(desk, 'Becomes: [name], your coat is at the desk');
    },
  });
});
