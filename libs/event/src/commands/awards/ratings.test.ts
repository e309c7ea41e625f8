import { AwardedEvent } from '../../testing/awarded-event';
import { MemoryEvent } from '../../testing/memory-event';
import { refusalOf } from '../../testing/refused';
import { addMonitors } from '../play/monitors';
import { replayMatch } from '../results/corrections';
import { approveCompliments, dismissLowRating, enterPaperRatings } from './ratings';

const TEAMS = ['Ants', 'Bees', 'Cats', 'Dogs'];
const dayOf = async (rounds = 1, teams = TEAMS) => AwardedEvent.of(await MemoryEvent.create(teams), rounds);

describe('the shortlist', () => {
  it('shows each rating with who gave it and how kind they are', async () => {
    const day = await dayOf(3);
    await day.event.run(addMonitors, {
      monitors: ['Kind', 'Strict'].map((name) => ({ name, schools: [] })),
    });
    for (let round = 1; round <= 3; round++)
      await day.play((team, table) => ({
        teamwork: (table === 1 ? 4 : 2) + Number(team === 'Cats'),
        ...(team === 'Cats' && round === 2 && { nominatedForTeamwork: true, compliment: 'Took turns' }),
      }));

    const list = day.shortlist();
    expect([list.names[0], list.nominations, list.blindSpots]).toEqual(['Cats', { [day.id('Cats')]: 1 }, []]);
    expect(day.shortlist('Sportsmanship')).toMatchObject({
      names: [],
      nominations: {},
      blindSpots: ['no-ratings'],
    });

    const evidence = day.evidence('Cats');
    expect(evidence.map(({ round, nominated, compliment }) => [round, nominated, compliment])).toEqual([
      [1, false, null],
      [2, true, 'Took turns'],
      [3, false, null],
    ]);
    const [kind] = day.event.desk().monitors;
    for (const { monitorId, mark, leniency, marksGiven } of evidence)
      expect([mark, Math.round(leniency), marksGiven]).toEqual(
        monitorId === kind.id ? [5, 1, 6] : [3, -1, 6],
      );
  });

  it('counts a table as one monitor where none is named', async () => {
    const day = await dayOf(2);
    for (const teamwork of [3, 4]) await day.play((_, table) => (table === 1 ? { teamwork } : undefined));
    expect(day.shortlist().blindSpots).toEqual(['one-monitor']);
  });

  it('puts a nominated team first among level ones, until the nomination is taken back', async () => {
    const day = await dayOf(1, ['Ants', 'Bees']);
    const [sheet] = await day.play((team) => ({ teamwork: 4, nominatedForTeamwork: team === 'Bees' }));
    expect(day.shortlist()).toMatchObject({
      names: ['Bees', 'Ants'],
      blindSpots: ['all-equal', 'one-monitor'],
    });
    const side = sheet.teams.a.name === 'Bees' ? 'a' : 'b';
    await day.event
      .phone()
      .send(day.event.tapped(sheet, { kind: 'rate', side, rating: { nominatedForTeamwork: false } }));
    expect(day.shortlist().names).toEqual(['Ants', 'Bees']);
  });
});

describe('ratings from paper', () => {
  it("beat or fill in the phone's, survive its later entries, and can be undone", async () => {
    const day = await dayOf();
    const [sheet] = await day.play(() => ({ teamwork: 2, compliment: 'From the phone' }));
    const marks = () =>
      [
        ...day.evidence(sheet.teams.a.name),
        ...day.evidence(sheet.teams.a.name, 'Sportsmanship'),
        ...day.evidence(sheet.teams.b.name),
      ].map(({ mark, fromPaper }) => `${mark}${fromPaper ? ' on paper' : ''}`);
    await day.event.run(enterPaperRatings, sheet.matchId, {
      a: { teamwork: 5, sportsmanship: 4 },
      b: {},
    });
    expect(marks()).toEqual(['5 on paper', '4 on paper', '2']);

    const later = (['a', 'b'] as const).map(
      (side) => ({ kind: 'rate', side, rating: { teamwork: 3 } }) as const,
    );
    await day.event.phone().send(day.event.tapped(sheet, ...later));
    expect(marks()).toEqual(['5 on paper', '4 on paper', '3']);

    const [action] = await day.event.history();
    await day.event.undo(action.id);
    expect(marks()).toEqual(['3', 'null', '3']);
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
      await day.event.run(enterPaperRatings, matchId, { a });
    expect(day.evidence(teams.a.name)).toMatchObject([{ mark: 2, fromPaper: false, nominated: true }]);
    expect(day.evidence(teams.a.name, 'Sportsmanship')).toMatchObject([{ mark: 4, fromPaper: true }]);
  });

  it("go with a match that is played again, as the phone's do, and so does a dismissed alert", async () => {
    const day = await dayOf(1, ['Ants', 'Bees']);
    const [{ matchId, teams }] = await day.play();
    await day.event.run(enterPaperRatings, matchId, { a: { teamwork: 1, sportsmanship: 5 } });
    await day.event.run(dismissLowRating, matchId, {
      teamId: teams.a.id,
      conduct: 'teamwork',
    });
    await day.event.correct(replayMatch(matchId, { revision: 1, reason: 'Wrong deck' }));

    const phone = day.event.phone();
    const rating = { teamwork: 1, sportsmanship: 3 };
    await phone.send(day.event.tapped(phone.newSheet(), 'a', 'submit', { kind: 'rate', side: 'a', rating }));
    expect(day.evidence(teams.a.name, 'Sportsmanship')).toMatchObject([{ mark: 3, fromPaper: false }]);
    expect(day.event.floor().ratings.low).toMatchObject([{ teamId: teams.a.id }]);
  });

  it('are refused for a draft or a bye', async () => {
    const { event } = await dayOf(1, ['Ants', 'Bees', 'Cats']);
    await event.draft();
    const { matches } = event.floor();
    const refusal = async (bye: boolean) => {
      const match = matches.find(({ b }) => (b === null) === bye);
      return (await refusalOf(event.run(enterPaperRatings, match?.id, { a: { teamwork: 3 }, b: {} })))
        .message;
    };
    expect(await refusal(false)).toContain('still a draft');
    await event.publish();
    expect(await refusal(true)).toContain('A bye');
  });
});

describe('the desk is told', () => {
  it('of a very low rating, until it is dismissed or corrected', async () => {
    const day = await dayOf(1, ['Ants', 'Bees']);
    const [{ matchId, teams }] = await day.play((team) =>
      team === 'Bees' ? { teamwork: 1, sportsmanship: 1 } : { teamwork: 2 },
    );
    const alerts = () =>
      day.event.floor().ratings.low.map(({ teamId, conduct }) => `${day.name(teamId)} ${conduct}`);
    expect(alerts()).toEqual(['Bees teamwork', 'Bees sportsmanship']);
    await day.event.run(dismissLowRating, matchId, {
      teamId: day.id('Bees'),
      conduct: 'teamwork',
    });
    expect(alerts()).toEqual(['Bees sportsmanship']);
    await day.event.run(enterPaperRatings, matchId, {
      a: {},
      b: {},
      [teams.a.name === 'Bees' ? 'a' : 'b']: { sportsmanship: 4 },
    });
    expect(alerts()).toEqual([]);
  });

  it('which teams have too few ratings, from just before the last round until it is over', async () => {
    const day = await dayOf(3);
    const tooFew = () => day.event.floor().ratings.tooFew.map((id) => day.name(id));
    const both = { teamwork: 3, sportsmanship: 3 };
    await day.play((team) => (team === 'Ants' ? undefined : both));
    expect(tooFew()).toEqual([]);
    await day.play((team) => (team === 'Dogs' ? { teamwork: 3 } : both));
    expect(tooFew()).toEqual(['Ants', 'Dogs']);
    await day.event.publish();
    expect(tooFew()).toEqual(['Ants', 'Dogs']);
    await day.event.finishRound();
    expect(tooFew()).toEqual([]);
  });
});

describe('a compliment', () => {
  const TYPED = ' <b>Zoë</b> & co:\n"=1+1"  很好 ';
  const approve = (day: AwardedEvent, compliment: string | null) =>
    day.event.run(approveCompliments, { approvals: [{ teamId: day.id('Ants'), compliment }] });

  it('is kept as typed, and stays as approved whatever the phone sends later', async () => {
    const day = await dayOf(1, ['Ants', 'Bees']);
    const [sheet] = await day.play(() => ({ compliment: TYPED }));
    expect(day.compliments('Ants')).toEqual({ approved: null, offered: [TYPED] });
    await approve(day, TYPED);
    const side = sheet.teams.a.name === 'Ants' ? 'a' : 'b';
    await day.event
      .phone()
      .send(day.event.tapped(sheet, { kind: 'rate', side, rating: { compliment: 'Rude' } }));
    expect(day.compliments('Ants')).toEqual({ approved: TYPED, offered: ['Rude'] });
    expect(JSON.stringify(await day.event.history())).not.toContain('Zoë');
  });
});
