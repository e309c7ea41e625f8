import type { DeskDivision, DeskMatch, DeskTeam } from '@plunge/contracts';
import { unseatedIn } from './unseated';

it("offers a later stage's own teams that have no opponent, and no team of another stage", () => {
  const division = {
    id: 'open',
    stages: [
      { kind: 'round-robin', rounds: [], teamIds: [...'ABCDEF'] },
      { kind: 'swiss', rounds: [{ id: 'round', number: 4, published: true }], teamIds: [...'ABCD'] },
    ],
  } as DeskDivision;
  const teams = [...'ABCDEF'].map((id) => ({
    id,
    divisionId: 'open',
    status: id === 'F' ? 'late' : 'present',
  })) as DeskTeam[];
  const floor = [
    { roundId: 'round', a: 'A', b: 'B', result: null },
    { roundId: 'round', a: 'C', b: null, result: null },
  ] as DeskMatch[];
  expect(unseatedIn(division, teams, floor)[0].teams).toMatchObject([
    { id: 'D', reason: 'arrived' },
    { id: 'C', reason: 'bye' },
  ]);
});
