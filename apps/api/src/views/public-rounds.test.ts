import { StagedEvent } from '../testing/staged-event';
import { useServer } from '../testing/test-server';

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
