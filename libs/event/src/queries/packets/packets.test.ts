import type { Packet } from '@plunge/contracts';
import { english } from '@plunge/i18n/catalogs';
import { findRuleSet } from '@plunge/rules';
import { approveCompliments } from '../../commands/awards/ratings';
import { revealAwards } from '../../commands/awards/awards';
import { enterResult } from '../../commands/results/corrections';
import { changeEvent } from '../../commands/settings/change-event';
import { changeShow } from '../../commands/show/show';
import { changeSchool } from '../../commands/sign-up/schools';
import { AwardedEvent } from '../../testing/awarded-event';
import { MemoryEvent } from '../../testing/memory-event';
import { StagedEvent } from '../../testing/staged-event';
import { coachView } from '../sign-up/coach-view';
import { coachPacket, deskPackets } from './packets';

const TEAMS = [
  { name: 'Ants', schools: ['Oak'], players: ['Ada'] },
  { name: 'Bees', schools: ['Maple'], players: ['Ben'] },
  { name: 'Cats', schools: ['Oak', 'Maple'], players: ['Cy'] },
  { name: 'Dogs', players: ['Di'] },
];

const packetsOf = ({ facts }: MemoryEvent, unrevealed: 'omit' | 'include' = 'omit') =>
  deskPackets(facts, { unrevealed }).packets;
const schoolId = ({ facts }: MemoryEvent, name: string) => facts.schools.where('name', name)[0].id;
const teamIn = (packets: Packet[], name: string) =>
  packets.flatMap(({ teams }) => teams).find((team) => team.name === name)!;

/** Everyone plays everyone, and they finish in the order above. */
async function played(rounds = 3) {
  const day = await AwardedEvent.of(await MemoryEvent.create(TEAMS), 3);
  for (let round = 0; round < rounds; round++)
    await day.play(() => ({ teamwork: 2, compliment: 'Not approved' }));
  return day;
}

describe('packets', () => {
  it('go to each school in its language, and to each team that has none', async () => {
    const { event } = await played();
    await event.run(changeSchool, schoolId(event, 'Maple'), { language: 'es' });
    const packets = packetsOf(event);
    expect(
      packets.map(({ name, language, teams }) => [name, language, teams.map((team) => team.name)]),
    ).toEqual([
      ['Maple', 'es', ['Bees', 'Cats']],
      ['Oak', null, ['Ants', 'Cats']],
      ['Dogs', null, ['Dogs']],
    ]);
    expect(coachPacket(event.facts, schoolId(event, 'Oak')).packets).toEqual([packets[1]]);
    expect(teamIn(packets, 'Bees')).toMatchObject({
      place: { place: 2, of: 4, final: true },
      record: { wins: 2, draws: 0, losses: 1 },
    });
    const lines = teamIn(packets, 'Bees').rounds.map(
      ({ opponent, outcome, points, against }) => `${opponent} ${outcome} ${points}–${against}`,
    );
    expect(lines.sort()).toEqual(['Ants loss 0–60', 'Cats win 50–0', 'Dogs win 50–0']);
  });

  it("come first on a coach's page once the last round is over", async () => {
    const day = await played(2);
    const finished = () => coachView(day.event.facts, schoolId(day.event, 'Oak'), day.event.now).finished;
    expect(finished()).toBe(false);
    await day.play(() => ({ teamwork: 2 }));
    expect(finished()).toBe(true);
  });

  it('are one for a class with no schools, and none before round 1', async () => {
    const event = await MemoryEvent.create(['Owls', 'Foxes', 'Hawks']);
    await event.draft();
    expect(packetsOf(event)).toEqual([]);
    await event.publish();
    const [packet, ...others] = packetsOf(event);
    expect([packet.name, packet.state, others]).toEqual([null, 'playing', []]);
    expect(packet.teams.map(({ rounds }) => rounds[0].outcome).sort()).toEqual([
      'bye',
      'unfinished',
      'unfinished',
    ]);
    expect(packet.teams.map(({ place, record }) => [place, record.wins])).toEqual(Array(3).fill([null, 0]));
    await event.finishRound();
    expect(
      packetsOf(event)[0]
        .teams.map(({ record }) => record.wins)
        .sort(),
    ).toEqual([0, 1, 1]);
  });

  it("hold approved compliments and the school's own players, and nothing else that is private", async () => {
    const day = await played();
    const approvals = ['Ants', 'Bees'].map((name) => ({
      teamId: day.id(name),
      compliment: `Bravo, ${name}`,
    }));
    await day.event.run(approveCompliments, { approvals });
    const oak = JSON.stringify(coachPacket(day.event.facts, schoolId(day.event, 'Oak')));
    expect(oak).toMatch(/"Ada".*Bravo, Ants/);
    expect(oak).not.toMatch(/"Ben"|"Cy"|"Di"|Bravo, Bees|Not approved|teamwork/);
  });

  it('count each game, with ties, and without those that were not counted or have no sheet', async () => {
    const event = await MemoryEvent.create(TEAMS.slice(0, 2));
    await event.publish();
    const phone = event.phone();
    const sheet = phone.newSheet();
    const [oak, maple] = sheet.teams.a.name === 'Ants' ? (['a', 'b'] as const) : (['b', 'a'] as const);
    const running = event.tapped(sheet, maple, oak, 'tie', 'void');
    await phone.send(running);
    expect(packetsOf(event)[1].games).toEqual([]);
    await phone.send(event.tapped(running, 'submit'));

    const [{ id, revision, progress }] = event.facts.matches.all;
    const [lost, won, tied] = progress!.games.map(({ ruleSet }) => findRuleSet(ruleSet)?.name);
    expect(packetsOf(event)[1]).toMatchObject({
      games: [
        { name: won, won: 1, tied: 0, played: 1 },
        { name: tied, won: 0, tied: 1, played: 1 },
        { name: lost, won: 0, tied: 0, played: 1 },
      ],
      withoutGames: 0,
    });
    const ending = { kind: 'played', points: { a: 30, b: 10 } } as const;
    await event.correct(enterResult(id, { revision, ending, reason: 'Recount' }));
    expect(packetsOf(event)[1]).toMatchObject({ games: [], withoutGames: 1 });
  });

  it('leave out hidden results and unrevealed awards, unless the desk asks for them', async () => {
    const day = await played(2);
    const { event } = day;
    const soFar = packetsOf(event)[1];
    await event.run(changeShow, { hiddenFromRound: 3 });
    await day.play();
    await day.choose('Teamwork', 'Cats');

    const [oak] = coachPacket(event.facts, schoolId(event, 'Oak')).packets;
    expect(oak).toMatchObject({ state: 'hidden', games: soFar.games });
    expect(oak.teams.map(({ place, record, awards }) => [place, record, awards])).toEqual(
      soFar.teams.map(({ place, record }) => [place, record, []]),
    );
    expect(oak.teams[0].rounds[2]).toMatchObject({ outcome: 'hidden', points: 0, against: 0 });
    expect(deskPackets(event.facts, { unrevealed: 'omit' }).hasUnrevealed).toBe(true);
    const whole = packetsOf(event, 'include');
    expect(teamIn(whole, 'Cats').awards.map(({ title }) => english(title))).toEqual([
      'Third place',
      'Teamwork',
    ]);

    await event.run(changeShow, { hiddenFromRound: null });
    const awardIds = day.view().awards.flatMap(({ id, teamIds }) => (teamIds.length > 0 ? id : []));
    await event.run(revealAwards, { awardIds, revealed: true });
    expect(deskPackets(event.facts, { unrevealed: 'omit' })).toMatchObject({
      packets: whole,
      hasUnrevealed: false,
    });
  });

  it('give no place below the top that the event ranks', async () => {
    const { event } = await played();
    await event.run(changeEvent, { rankTop: 2 });
    expect(TEAMS.map(({ name }) => teamIn(packetsOf(event), name).place?.place)).toEqual([
      1,
      2,
      undefined,
      undefined,
    ]);
  });

  it("tell of a bracket's deciding game and a forfeit", async () => {
    const staged = await StagedEvent.create('ABCD', { kind: 'single-elimination' });
    const { event } = staged;
    await event.publish();
    const [level, missed] = [staged.match('A', 'D'), staged.match('B', 'C')];
    const ending = { kind: 'played', points: { a: 20, b: 20 }, decider: level.sideOf('D') } as const;
    await event.correct(enterResult(level.id, { revision: 0, ending }));
    await event.correct(
      enterResult(missed.id, { revision: 0, ending: { kind: 'forfeit', absent: missed.sideOf('B') } }),
    );
    const { teams } = packetsOf(event)[0];
    expect(teams.map(({ rounds, record }) => `${rounds[0].outcome} ${record.wins}–${record.losses}`)).toEqual(
      ['deciderLost 0–1', 'forfeitLost 0–1', 'forfeitWon 1–0', 'deciderWon 1–0'],
    );
  });
});
