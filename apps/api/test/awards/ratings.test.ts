import { tapped } from '../support/test-event';
import { useServer } from '../support/test-server';
import { AwardedEvent } from './awarded-event';

const server = useServer();
const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs'];
const dayOf = async (rounds = 1, teams = TEAMS) => AwardedEvent.of(await server.event(teams), rounds);

describe('the shortlist', () => {
  it('shows each rating with who gave it and how kind they are', async () => {
    const day = await dayOf(3);
    await day.event.ok('POST', 'monitors', {
      monitors: ['Kind', 'Strict'].map((name) => ({ name, schools: [] })),
    });
    for (let round = 1; round <= 3; round++)
      await day.play((team, table) => ({
        teamwork: (table === 1 ? 4 : 2) + Number(team === 'Cats'),
        ...(team === 'Cats' && round === 2 && { nominatedForTeamwork: true, compliment: 'Took turns' }),
      }));

    const list = await day.shortlist();
    expect([list.names[0], list.nominations, list.blindSpots]).toEqual(['Cats', { [day.id('Cats')]: 1 }, []]);
    expect(await day.shortlist('Sportsmanship')).toMatchObject({
      names: [],
      nominations: {},
      blindSpots: ['no-ratings'],
    });

    const evidence = await day.evidence('Cats');
    expect(evidence.map(({ round, nominated, compliment }) => [round, nominated, compliment])).toEqual([
      [1, false, null],
      [2, true, 'Took turns'],
      [3, false, null],
    ]);
    const [kind] = (await day.event.desk()).monitors;
    for (const { monitorId, mark, leniency, marksGiven } of evidence)
      expect([mark, Math.round(leniency), marksGiven]).toEqual(
        monitorId === kind.id ? [5, 1, 6] : [3, -1, 6],
      );
  });

  it('counts a table as one monitor where none is named', async () => {
    const day = await dayOf(2);
    for (const teamwork of [3, 4]) await day.play((_, table) => (table === 1 ? { teamwork } : undefined));
    expect((await day.shortlist()).blindSpots).toEqual(['one-monitor']);
  });

  it('puts a nominated team first among level ones, until the nomination is taken back', async () => {
    const day = await dayOf(1, ['Ants', 'Bees']);
    const [sheet] = await day.play((team) => ({ teamwork: 4, nominatedForTeamwork: team === 'Bees' }));
    expect(await day.shortlist()).toMatchObject({
      names: ['Bees', 'Ants'],
      blindSpots: ['all-equal', 'one-monitor'],
    });
    const side = sheet.teams.a.name === 'Bees' ? 'a' : 'b';
    await (
      await day.event.phone()
    ).send(tapped(sheet, { kind: 'rate', side, rating: { nominatedForTeamwork: false } }));
    expect((await day.shortlist()).names).toEqual(['Ants', 'Bees']);
  });
});

describe('ratings from paper', () => {
  it("beat or fill in the phone's, survive its later entries, and can be undone", async () => {
    const day = await dayOf();
    const [sheet] = await day.play(() => ({ teamwork: 2, compliment: 'From the phone' }));
    const marks = async () =>
      [
        ...(await day.evidence(sheet.teams.a.name)),
        ...(await day.evidence(sheet.teams.a.name, 'Sportsmanship')),
        ...(await day.evidence(sheet.teams.b.name)),
      ].map(({ mark, fromPaper }) => `${mark}${fromPaper ? ' on paper' : ''}`);
    await day.event.ok('PATCH', `matches/${sheet.matchId}/ratings`, {
      a: { teamwork: 5, sportsmanship: 4 },
      b: {},
    });
    expect(await marks()).toEqual(['5 on paper', '4 on paper', '2']);

    const later = (['a', 'b'] as const).map(
      (side) => ({ kind: 'rate', side, rating: { teamwork: 3 } }) as const,
    );
    await (await day.event.phone()).send(tapped(sheet, ...later));
    expect(await marks()).toEqual(['5 on paper', '4 on paper', '3']);

    const [action] = (await day.event.ok('GET', 'history')).actions;
    await day.event.ok('POST', `history/${action.id}/undo`);
    expect(await marks()).toEqual(['3', 'null', '3']);
  });

  it('change only the fields that are sent, and give way to the phone again when emptied', async () => {
    const day = await dayOf();
    const [{ matchId, teams }] = await day.play(() => ({ teamwork: 2 }));
    for (const a of [
      { teamwork: 5 },
      { sportsmanship: 4 },
      { nominatedForTeamwork: true },
      { teamwork: null },
    ])
      await day.event.ok('PATCH', `matches/${matchId}/ratings`, { a });
    expect(await day.evidence(teams.a.name)).toMatchObject([{ mark: 2, fromPaper: false, nominated: true }]);
    expect(await day.evidence(teams.a.name, 'Sportsmanship')).toMatchObject([{ mark: 4, fromPaper: true }]);
  });

  it("go with a match that is played again, as the phone's do, and so does a dismissed alert", async () => {
    const day = await dayOf(1, ['Ants', 'Bees']);
    const [{ matchId, teams }] = await day.play();
    await day.event.ok('PATCH', `matches/${matchId}/ratings`, { a: { teamwork: 1, sportsmanship: 5 } });
    await day.event.ok('POST', `matches/${matchId}/ratings/seen`, {
      teamId: teams.a.id,
      conduct: 'teamwork',
    });
    await day.event.ok('POST', `matches/${matchId}/replay`, { revision: 1, reason: 'Wrong deck' });

    const phone = await day.event.phone();
    const rating = { teamwork: 1, sportsmanship: 3 };
    await phone.send(tapped(await phone.newSheet(), 'a', 'submit', { kind: 'rate', side: 'a', rating }));
    expect(await day.evidence(teams.a.name, 'Sportsmanship')).toMatchObject([{ mark: 3, fromPaper: false }]);
    expect((await day.event.floor()).ratings.low).toMatchObject([{ teamId: teams.a.id }]);
  });

  it('are refused for a draft, a bye, or a mark off the scale', async () => {
    const { event } = await dayOf(1, ['Ants', 'Bees', 'Cats']);
    await event.draft();
    const { matches } = await event.floor();
    const refusal = async (bye: boolean, teamwork: number) => {
      const match = matches.find(({ b }) => (b === null) === bye);
      return (await event.send('PATCH', `matches/${match?.id}/ratings`, { a: { teamwork }, b: {} })).body
        .message;
    };
    expect(await refusal(false, 3)).toContain('still a draft');
    await event.publish();
    expect(await refusal(true, 3)).toContain('A bye');
    expect(await refusal(false, 6)).toMatch(/teamwork.*5/);
  });
});

describe('the desk is told', () => {
  it('of a very low rating, until it is dismissed or corrected', async () => {
    const day = await dayOf(1, ['Ants', 'Bees']);
    const [{ matchId, teams }] = await day.play((team) =>
      team === 'Bees' ? { teamwork: 1, sportsmanship: 1 } : { teamwork: 2 },
    );
    const alerts = async () =>
      (await day.event.floor()).ratings.low.map(({ teamId, conduct }) => `${day.name(teamId)} ${conduct}`);
    expect(await alerts()).toEqual(['Bees teamwork', 'Bees sportsmanship']);
    await day.event.ok('POST', `matches/${matchId}/ratings/seen`, {
      teamId: day.id('Bees'),
      conduct: 'teamwork',
    });
    expect(await alerts()).toEqual(['Bees sportsmanship']);
    await day.event.ok('PATCH', `matches/${matchId}/ratings`, {
      a: {},
      b: {},
      [teams.a.name === 'Bees' ? 'a' : 'b']: { sportsmanship: 4 },
    });
    expect(await alerts()).toEqual([]);
  });

  it('which teams have too few ratings, from just before the last round until it is over', async () => {
    const day = await dayOf(3);
    const tooFew = async () => (await day.event.floor()).ratings.tooFew.map((id) => day.name(id));
    const both = { teamwork: 3, sportsmanship: 3 };
    await day.play((team) => (team === 'Ants' ? undefined : both));
    expect(await tooFew()).toEqual([]);
    await day.play((team) => (team === 'Dogs' ? { teamwork: 3 } : both));
    expect(await tooFew()).toEqual(['Ants', 'Dogs']);
    await day.event.publish();
    expect(await tooFew()).toEqual(['Ants', 'Dogs']);
    await day.event.finishRound();
    expect(await tooFew()).toEqual([]);
  });
});

describe('a compliment', () => {
  const TYPED = ' <b>Zoë</b> & co:\n"=1+1"  很好 ';
  const approve = (day: AwardedEvent, compliment: string | null) =>
    day.event.send('PUT', 'compliments', { approvals: [{ teamId: day.id('Ants'), compliment }] });

  it('is kept as typed, and stays as approved whatever the phone sends later', async () => {
    const day = await dayOf(1, ['Ants', 'Bees']);
    const [sheet] = await day.play(() => ({ compliment: TYPED }));
    expect(await day.compliments('Ants')).toEqual({ approved: null, offered: [TYPED] });
    await approve(day, TYPED);
    const side = sheet.teams.a.name === 'Ants' ? 'a' : 'b';
    await (
      await day.event.phone()
    ).send(tapped(sheet, { kind: 'rate', side, rating: { compliment: 'Rude' } }));
    expect(await day.compliments('Ants')).toEqual({ approved: TYPED, offered: ['Rude'] });
    expect(JSON.stringify(await day.event.ok('GET', 'history'))).not.toContain('Zoë');
  });

  it.each([[' \n'], ['x'.repeat(281)], ['a\0b']])(
    'is refused if blank, too long or not text (%#)',
    async (text) => {
      expect((await approve(await dayOf(), text)).status).toBe(400);
    },
  );

  it("goes when the children's names are erased, approved or from paper", async () => {
    const day = await dayOf(1, ['Ants', 'Bees']);
    const [{ matchId }] = await day.play();
    const rating = { teamwork: 4, compliment: TYPED };
    await day.event.ok('PATCH', `matches/${matchId}/ratings`, { a: rating, b: rating });
    await approve(day, TYPED);
    await day.event.ok('POST', 'erasure');
    expect(await day.compliments('Ants')).toEqual({ approved: null, offered: [] });
    expect(await day.evidence('Ants')).toMatchObject([{ mark: 4 }]);
  });
});
