import { rosterUpdateSchema } from '@plunge/contracts';
import { signUp } from '../../testing/coach';
import type { MemoryEvent } from '../../testing/memory-event';
import { publicViews } from '../../testing/public-views';
import { expectRefusal } from '../../testing/refused';
import { addAward, chooseWinners, revealAwards } from '../awards/awards';
import { updateRoster } from '../teams/update-roster';
import { publishTeamList } from './desk';

const isPublic = (event: MemoryEvent, text: string) =>
  JSON.stringify([publicViews(event), event.standings()]).includes(text);

it('holds a name until the list is published, and a later name until it is published again', async () => {
  const { event, oak, desk } = await signUp(['Ants']);
  await oak.enter('Owls', { players: ['Zephyr'], accessNeed: 'Wheelchair' });
  expect([isPublic(event, 'Ants'), isPublic(event, 'Owls')]).toEqual([true, false]);
  await event.run(publishTeamList, {});
  await oak.edit('Owls', { players: ['Zephyr Lee'] });
  expect([isPublic(event, 'Owls'), oak.team('Owls').held]).toEqual([true, false]);
  expect([isPublic(event, 'Zephyr'), isPublic(event, 'Wheelchair')]).toEqual([false, false]);
  await oak.edit('Owls', { name: 'Team Zephyr' });
  expect(isPublic(event, 'Zephyr')).toBe(false);
  expect(desk().held).toMatchObject([{ name: 'Team Zephyr', namedAfterPlayer: true }]);
  expect(oak.team('Team Zephyr')).toMatchObject({ held: true, namedAfterPlayer: true });
});

it('publishes only the names that the organizer has read', async () => {
  const { event, oak, desk } = await signUp();
  await oak.enter('Owls');
  await oak.enter('Jays');
  await oak.edit('Jays', { name: 'Rude' });
  await event.run(publishTeamList, { names: ['Owls', 'Jays'] });
  expect(desk().held).toMatchObject([{ name: 'Rude' }]);
});

it('holds through a draft, lets go with round 1, and holds again if that is undone', async () => {
  const { event, oak, cap } = await signUp(['Ants']);
  await cap(2);
  await oak.enter('Owls');
  await oak.enter('Jays');
  await event.draft();
  expect(isPublic(event, 'Owls')).toBe(false);
  await event.publish();
  expect([isPublic(event, 'Owls'), isPublic(event, 'Jays')]).toEqual([true, false]);
  await event.undo();
  expect(isPublic(event, 'Owls')).toBe(false);
});

it('lets no undo publish a name that the organizer has not', async () => {
  const { event, oak, latest } = await signUp();
  await oak.enter('Rude');
  await event.changeTeam('Rude', { name: 'Kind' });
  expect(isPublic(event, 'Kind')).toBe(true);
  await event.undo();
  expect(isPublic(event, 'Rude')).toBe(false);

  await oak.edit('Rude', { name: 'Owls' });
  const renaming = await latest();
  await event.run(publishTeamList, {});
  const publishing = await latest();
  await event.undo(renaming.id);
  expect(isPublic(event, 'Rude')).toBe(false);
  await expectRefusal(event.undo(publishing.id), 'conflict');
});

it('can undo an entry after the list was published', async () => {
  const { event, oak, names, latest } = await signUp();
  await oak.enter('Owls');
  const { id } = await latest();
  await event.run(publishTeamList, {});
  await event.undo(id);
  expect(names()).toEqual([]);
});

it('keeps a held name out of an award that is revealed early', async () => {
  const { event, oak } = await signUp(['Ants']);
  const team = await oak.enter('Owls');
  const { id } = await event.run(addAward, { title: 'First to sign up', divisionId: null });
  await event.run(chooseWinners, id, { teamIds: [team.id] });
  await event.run(revealAwards, { awardIds: [id], revealed: true });
  expect(isPublic(event, 'Owls')).toBe(false);
});

it("holds the names that come in a school's spreadsheet, new or respelled", async () => {
  const { event, oak, desk } = await signUp([{ name: 'Ants', schools: ['Oak'] }]);
  await oak.enter('Rude');
  const teams = [{ name: 'Ants' }, { name: 'RUDE' }, { name: 'Owls' }];
  await event.run(updateRoster, rosterUpdateSchema.parse({ school: 'Oak', teams, missing: 'keep' }));
  expect(desk().held.map(({ name }) => name)).toEqual(['RUDE', 'Owls']);
  expect([isPublic(event, 'Ants'), isPublic(event, 'Owls')]).toEqual([true, false]);
  await event.undo();
  expect(desk().held).toMatchObject([{ name: 'Rude' }]);
});
