import { expectRefusal } from '../../testing/refused';
import { StagedEvent } from '../../testing/staged-event';

async function pool() {
  const day = await StagedEvent.create('ABCD', { kind: 'round-robin' });
  await day.event.publish();
  return day.event;
}

const playTwice = (event) => (transaction) => {
  const [one, other] = event.facts.matches.all;
  return transaction.update('matches', one.id, { b: other.b });
};

it('refuses a write that puts a team in one round twice', async () => {
  const event = await pool();
  await event.finishRound();
  await expectRefusal(event.act(playTwice(event)), 'conflict', /would be in round 1 twice/);
});

it('refuses a write that takes a drawn team out of its division, or a team that has played out of the draw', async () => {
  const event = await pool();
  const [{ id, draw }] = event.facts.stages.all;
  const moved = event.act((transaction) =>
    transaction.update('teams', draw.seeds[0], { divisionId: 'other' }),
  );
  await expectRefusal(moved, 'conflict', /must stay in its division/);
  const dropped = event.act((transaction) =>
    transaction.update('stages', id, { draw: { ...draw, seeds: draw.seeds.slice(1) } }),
  );
  await expectRefusal(dropped, 'conflict', /A is in round 1, so it must stay/);
});

it('lets an event that already has a fault go on', async () => {
  const event = await pool();
  await event.write(playTwice(event));
  await event.changeTeam('A', { name: 'Ants' });
  expect(event.desk().teams[0].name).toBe('Ants');
});
