import { flawInStages } from '@plunge/tournament';
import { additions, mended, presetsFor, sameFormat } from './stage-list';

const lists = [2, 5, 8, 9, 12, 13, 200].flatMap((teams) => presetsFor(teams).map(({ stages }) => stages));

it('offers only lists that can be played, and keeps them so when a stage is added or removed', () => {
  const edited = lists.flatMap((list) => [
    list,
    ...Object.values(additions(list)).flatMap((plan) => (plan ? [[...list, plan]] : [])),
    ...list.map((_, index) => mended(list.toSpliced(index, 1))),
  ]);
  expect(edited.flatMap((list) => flawInStages(list) ?? [])).toEqual([]);
});

it('tells each ready-made format from the others, whatever its number of rounds', () => {
  const presets = presetsFor(12);
  for (const { name, stages } of presets) {
    const adjusted = stages.map((plan) => ({ ...plan, plannedRounds: 7 }));
    expect(presets.filter((each) => sameFormat(each.stages, adjusted)).map((each) => each.name)).toEqual([
      name,
    ]);
  }
});

it('takes the top of the table once the pools have become Swiss rounds', () => {
  const list = mended([
    { kind: 'swiss' },
    { kind: 'single-elimination', takes: { kind: 'top-of-pools', count: 1 } },
  ]);
  expect(list[1].takes).toEqual({ kind: 'top', count: 2 });
});
