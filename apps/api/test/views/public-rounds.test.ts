import { enterWave, teamsNamed } from '../seating/seated';
import { StagedEvent } from '../support/staged-event';
import { useServer } from '../support/test-server';

const server = useServer();

it('says that a bracket follows, and then which match is its final', async () => {
  const event = await server.event([...'ABCD']);
  const day = await StagedEvent.of(event, [
    { kind: 'swiss', plannedRounds: 1 },
    { kind: 'single-elimination', thirdPlace: true },
  ]);
  const params = { slug: event.slug, divisionId: (await event.desk()).divisions[0].id };
  const afterOneMore = async () => {
    await day.play(1);
    const round = await server.stranger().snapshot('public/{slug}/{divisionId}/round', params);
    return [round?.followedBy, round?.matches.map(({ title }) => title).sort()];
  };
  expect(await afterOneMore()).toEqual([['Bracket'], [null, null]]);
  expect(await afterOneMore()).toEqual([[], ['Semi-final', 'Semi-final']]);
  expect(await afterOneMore()).toEqual([[], ['Final', 'Third-place match']]);
});

it.each([
  ['shown', null],
  ['hidden', 1],
])('runs a clock only for the division at the tables, with results %s', async (_how, hiddenFromRound) => {
  const event = await server.event(
    teamsNamed(8).map((name, index) => ({ name, division: index < 4 ? 'Junior' : 'Senior' })),
  );
  await event.ok('PUT', 'table-limit', { limit: 2 });
  await event.ok('PATCH', 'show', { hiddenFromRound });
  const roundIds = await event.publish();
  const { divisions } = await event.desk();
  const { matches } = await event.floor();
  const secondId = matches.find(({ wave }) => wave === 2)?.roundId;
  const inOrder = secondId === roundIds[0] ? divisions.toReversed() : divisions;
  const shown = () =>
    Promise.all(
      inOrder.map(async ({ id: divisionId }) => {
        const params = { slug: event.slug, divisionId };
        const round = await server.stranger().snapshot('public/{slug}/{divisionId}/round', params);
        return round?.wavePassed ? 'passed' : round?.clock.runningSince ? 'running' : 'not started';
      }),
    );

  await event.ok('POST', 'clock', { action: 'start' });
  expect(await shown()).toEqual(['running', 'not started']);
  await enterWave(event, 1);
  await event.ok('POST', 'waves', { roundIds: [secondId], wave: 2 });
  expect(await shown()).toEqual(['passed', 'not started']);
  await event.ok('POST', 'clock', { action: 'start' });
  expect(await shown()).toEqual(['passed', 'running']);
});

it('shows no running clock between two waves of one division', async () => {
  const event = await server.event(teamsNamed(4));
  await event.ok('PUT', 'table-limit', { limit: 1 });
  await event.publish();
  await event.ok('POST', 'clock', { action: 'start' });
  await enterWave(event, 1);
  const params = { slug: event.slug, divisionId: (await event.desk()).divisions[0].id };
  const round = await server.stranger().snapshot('public/{slug}/{divisionId}/round', params);
  expect(round?.clock).toEqual({ duration: 18 * 60_000, spent: 0, runningSince: null });
});
