import type { StagePlan } from '@plunge/tournament';
import { changeEvent } from '../../commands/settings/change-event';
import { changeShow } from '../../commands/show/show';
import { publicViews } from '../../testing/public-views';
import { StagedEvent } from '../../testing/staged-event';

/** The earlier a team signs up, the better it does, so these finish against the alphabet. */
async function ranking(rankTop: number | null, teams: string, ...stages: StagePlan[]) {
  const staged = await StagedEvent.create(teams, ...stages);
  const { event, divisionId } = staged;
  await event.run(changeEvent, { rankTop });
  const standings = () => event.view('public/{slug}/{divisionId}/standings', { divisionId });
  return {
    staged,
    event,
    standings,
    tables: () =>
      standings().tables.map((table) =>
        table.standings.map(({ rank, name }) => `${rank ?? ''}${name}`).join(' '),
      ),
    team: (name: string) => event.view('public/{slug}/teams/{teamId}', { teamId: event.team(name).id })!,
  };
}

const ROUND_ROBIN: StagePlan = { kind: 'round-robin' };

describe('an event that ranks only its top', () => {
  it('lists the other teams by name with their own record, and ranks them all at the desk', async () => {
    const { staged, event, standings, tables } = await ranking(2, 'FEDCBA', ROUND_ROBIN);
    await staged.play();
    expect(tables()).toEqual(['1F 2E A B C D']);
    expect(standings().tables[0].standings[5]).toMatchObject({
      unranked: true,
      wins: 3,
      losses: 2,
      separatedBy: null,
    });
    expect(event.standings().map(({ rank, team, unranked }) => [rank, team, unranked])).toEqual([
      [1, 'F', undefined],
      [2, 'E', undefined],
      ...[...'ABCD'].map((name) => [null, name, true]),
    ]);
    expect(staged.places()).toBe('1 F, 2 E, 3 D, 4 C, 5 B, 6 A');
    const posted = event.view('desk/{eventId}/divisions/{divisionId}/posted', {
      divisionId: staged.divisionId,
    });
    expect(posted.stages[0].tables[0].standings.map(({ rank }) => rank)).toEqual([
      1,
      2,
      null,
      null,
      null,
      null,
    ]);
  });

  it('is as it was once the choice is undone', async () => {
    const { staged, event } = await ranking(null, 'DCBA', ROUND_ROBIN);
    await staged.play();
    const before = JSON.stringify(publicViews(event));
    expect(before).not.toMatch(/unranked|unplaced/);
    await event.run(changeEvent, { rankTop: 1 });
    expect(JSON.stringify(publicViews(event))).toContain('unranked');
    await event.undo();
    expect(JSON.stringify(publicViews(event))).toBe(before);
  });

  it('ranks a tie across the cut whole', async () => {
    const { staged, standings } = await ranking(2, 'FEDCBA', ROUND_ROBIN);
    await staged.play(1);
    expect(standings().tables[0].standings.map(({ rank }) => rank)).toEqual([1, 1, 1, null, null, null]);
  });

  it('charts no fall, and names no neighbor', async () => {
    const { staged, team } = await ranking(1, 'DCBA', ROUND_ROBIN);
    await staged.play(1);
    const leader = ['C', 'B'].find((name) => team(name).rounds[0].rank?.place === 1)!;
    await staged.play();
    expect(team(leader).rounds.map(({ rank }) => rank)).toEqual([null, null, null]);
    expect(team(leader).standing).toMatchObject({ above: null, row: { rank: null } });
    expect(team(leader).rounds.map(({ match }) => match?.state)).toEqual([
      'finished',
      'finished',
      'finished',
    ]);
    expect(team('D').rounds.map(({ rank }) => rank?.place)).toEqual([1, 1, 1]);
  });

  it('leaves out the rounds in which a leader stood lower', async () => {
    const { staged, event, team } = await ranking(1, 'DCBA', ROUND_ROBIN);
    await staged.play();
    const first = team('D').rounds[0].match!.teams;
    await staged.enter(`D 20–30 ${first.a.name === 'D' ? first.b.name : first.a.name}`);
    expect(event.standings()[0]).toMatchObject({ team: 'D', rank: 1 });
    expect(team('D').rounds[0].rank).toBeNull();
    expect(team('D').rounds[2].rank).toEqual({ place: 1, of: 4 });
  });

  it('keeps a withdrawn team last, and does not call it unranked', async () => {
    const { staged, standings, tables, team } = await ranking(1, 'DCBA', ROUND_ROBIN);
    await staged.play(2);
    await staged.mark('A', 'withdrawn');
    await staged.play();
    expect(tables()).toEqual(['1D B C A']);
    expect(standings().tables[0].standings.map(({ unranked }) => unranked)).toEqual([
      undefined,
      true,
      true,
      undefined,
    ]);
    expect(team('A').standing?.above).toBeNull();
  });

  it('shares the top among pools', async () => {
    const { staged, tables } = await ranking(2, 'HGFEDCBA', { kind: 'round-robin', pools: 2 });
    await staged.play();
    expect(tables()).toEqual(['1H A D E', '1G B C F']);
  });

  it('gives no lower seed or place, and no rank in the stage for the rest', async () => {
    const { staged, event, standings, tables, team } = await ranking(
      2,
      'HGFEDCBA',
      ROUND_ROBIN,
      { kind: 'single-elimination', takes: { kind: 'top', count: 4 }, thirdPlace: true },
      { kind: 'swiss', takes: { kind: 'rest' }, plannedRounds: 2 },
    );
    const advancing = () =>
      standings().tables[0].standings.flatMap(({ name, goesOnTo }) => (goesOnTo ? name : []));
    await staged.play(6);
    expect(advancing()).not.toContain('E');
    await staged.play(1);
    expect(advancing()).toEqual(['H', 'G', 'E', 'F']);
    await staged.play();

    expect(tables()).toEqual(['A B C D', '1H 2G A B C D E F']);
    expect(standings().places.map(({ place, name }) => `${place}${name}`)).toEqual(['1H', '2G']);
    expect(standings().unplaced?.map(({ name }) => name)).toEqual([...'ABCDEF']);
    expect(team('F')).toMatchObject({ place: null, finishedWith: { wins: 6, draws: 0, losses: 3 } });
    const { brackets } = event.view('public/{slug}/{divisionId}/brackets', { divisionId: staged.divisionId });
    const sides = brackets[0].bracket!.sections[0].columns[0].matches.flatMap((match) => match.sides);
    expect(sides.map(({ team }) => `${team?.seed ?? ''}${team?.name}`)).toEqual(['1H', 'E', '2G', 'F']);
    expect(JSON.stringify(brackets)).not.toMatch(/[Ss]eed\W+[34]/);
  });

  it('goes by the standings before a hidden round', async () => {
    const { staged, event, standings } = await ranking(2, 'FEDCBA', ROUND_ROBIN);
    await staged.play(1);
    const before = standings().tables;
    await event.run(changeShow, { hiddenFromRound: 2 });
    await staged.play();
    expect(standings().tables).toEqual(before);
  });
});
