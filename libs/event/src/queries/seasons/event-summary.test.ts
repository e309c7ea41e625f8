import { changeEvent } from '../../commands/settings/change-event';
import { enterResult } from '../../commands/results/corrections';
import { changeShow } from '../../commands/show/show';
import { StagedEvent } from '../../testing/staged-event';
import { seasonSummary } from './event-summary';

const summaryOf = ({ event }: StagedEvent) => seasonSummary(event.facts);
const teamsOf = (staged: StagedEvent) => summaryOf(staged).divisions.flatMap(({ teams }) => teams);
const pointsOf = (staged: StagedEvent) =>
  teamsOf(staged)
    .map(({ name, result }) => `${name} ${result?.points ?? '-'}`)
    .join(', ');

async function roundRobin(teams: string, rounds = Infinity) {
  const staged = await StagedEvent.create(teams, { kind: 'round-robin' });
  await staged.play(rounds);
  return staged;
}

it('counts an event only once it is finished and nothing is hidden', async () => {
  const staged = await roundRobin('ABCD', 0);
  const seen = [];
  const look = () => seen.push(`${summaryOf(staged).state}: ${pointsOf(staged)}`);
  look();
  await staged.play(2);
  look();
  await staged.event.run(changeShow, { hiddenFromRound: 3 });
  await staged.play();
  look();
  await staged.event.run(changeShow, { hiddenFromRound: null });
  look();
  expect(seen).toEqual([
    'upcoming: A -, B -, C -, D -',
    'playing: A -, B -, C -, D -',
    'hidden: A -, B -, C -, D -',
    'counted: A 100, B 70, C 40, D 10',
  ]);
});

it('goes by the final places, and adds up the record of every stage', async () => {
  const staged = await StagedEvent.create(
    'ABCDE',
    { kind: 'round-robin' },
    { kind: 'single-elimination', takes: { kind: 'top', count: 2 } },
  );
  await staged.play(5);
  await staged.event.publish();
  await staged.enter('B 30–10 A');
  expect(pointsOf(staged)).toBe('A 77, B 100, C 55, D 32, E 10');
  expect(teamsOf(staged)[0].result).toMatchObject({ place: 2, of: 5, wins: 4, draws: 0, losses: 1 });
});

it('ties the losers of the semifinals', async () => {
  const staged = await StagedEvent.create('ABCD', { kind: 'single-elimination', thirdPlace: false });
  await staged.play();
  expect(pointsOf(staged)).toBe('A 100, B 70, C 25, D 25');
});

it('puts a team that withdrew last, however well it had done', async () => {
  const staged = await roundRobin('ABCD', 2);
  await staged.mark('A', 'withdrawn');
  await staged.play();
  expect(teamsOf(staged)[0].result).toMatchObject({ place: 4, withdrawn: true, points: 10 });
});

it('is not moved by a team that leaves or comes after the end', async () => {
  const staged = await roundRobin('ABCD');
  await staged.mark('A', 'withdrawn');
  await staged.event.addTeams([{ name: 'E' }]);
  expect(pointsOf(staged)).toBe('A 100, B 70, C 40, D 10, E -');
  await staged.mark('E', 'withdrawn');
  expect(pointsOf(staged)).toBe('A 100, B 70, C 40, D 10, E -');
});

it('gives nothing to a team that forfeited every match', async () => {
  const staged = await roundRobin('ABC');
  for (const other of 'AB') {
    const { id, revision, sideOf } = staged.match('C', other);
    await staged.event.correct(
      enterResult(id, { revision, ending: { kind: 'forfeit', absent: sideOf('C') }, reason: 'Absent' }),
    );
  }
  expect(pointsOf(staged)).toBe('A 100, B 55, C -');
});

it('follows a correction and its undo', async () => {
  const staged = await roundRobin('AB');
  await staged.enter('B 30–10 A');
  expect(pointsOf(staged)).toBe('A 10, B 100');
  await staged.event.undo();
  expect(pointsOf(staged)).toBe('A 100, B 10');
});

it("holds no player, and no unlisted event's link", async () => {
  const staged = await roundRobin('AB');
  await staged.event.changeTeam('A', { players: ['Zoe Quill'] });
  expect(summaryOf(staged).slug).toBe('spring-plunge');
  await staged.event.run(changeEvent, { listed: false });
  expect(JSON.stringify(summaryOf(staged))).not.toMatch(/Zoe|spring-plunge/);
});
