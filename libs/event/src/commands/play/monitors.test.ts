import { newMonitorsSchema } from '@plunge/contracts';
import { MemoryEvent } from '../../testing/memory-event';
import { expectRefusal } from '../../testing/refused';
import { latestRound } from '../../testing/seated';
import { workClock } from '../clock/work-clock';
import { addMonitors, removeMonitor } from './monitors';
import { changeTable } from './tables-in-use';

async function staffed(schools: string[], monitorSchools: string[]) {
  const event = await MemoryEvent.create(
    schools.map((school, index) => ({ name: `Team ${index + 1}`, schools: [school] })),
  );
  const monitors = monitorSchools.map((school, index) => ({
    name: `Parent ${index + 1}`,
    schools: [school],
  }));
  await event.run(addMonitors, { monitors });
  return event;
}

const monitorIds = (event) => event.floor().matches.map(({ monitorId }) => monitorId);

it("keeps a monitor from their own school's team in every round", async () => {
  const event = await staffed(['Oak', 'B', 'C', 'D', 'E', 'F'], ['oak', 'OAK ', 'Elm']);
  const [{ id }, { monitors }] = [event.team('Team 1'), event.desk()];
  for (let round = 1; round <= 3; round++) {
    await event.publish();
    expect(event.floor().matches.find(({ a, b }) => a === id || b === id).monitorId).toBe(monitors[2].id);
    await event.finishRound();
  }
});

it('shows a broken rule where that cannot be done', async () => {
  const event = await staffed(['Oak', 'Elm'], ['Oak']);
  await event.draft();
  expect(latestRound(event).brokenRules).toMatchObject([
    { kind: 'seating', message: 'Own school: Team 1 and the monitor, Parent 1, are both from Oak.' },
  ]);
});

it('swaps two monitors, who take the matches that have not begun and leave those that have', async () => {
  const event = await staffed(['A', 'B', 'C', 'D'], ['X', 'Y']);
  const { tables, monitors } = event.desk();
  const [first, second] = monitors.map(({ id }) => id);
  await event.publish();
  await event.run(changeTable, tables[0].id, { monitorId: second });
  expect(monitorIds(event)).toEqual([second, first]);

  await event.run(workClock, { action: 'start' });
  await event.run(changeTable, tables[0].id, { monitorId: first });
  expect(monitorIds(event)).toEqual([second, first]);
  await event.finishRound();
  await event.publish();
  expect(monitorIds(event)).toEqual([first, second]);
});

it('removes a monitor only before they have had a match', async () => {
  const event = await staffed(['A', 'B', 'C', 'D'], ['X', 'Y']);
  const [first, second] = event.desk().monitors.map(({ id }) => id);
  await event.publish();
  await event.run(removeMonitor, second);
  await event.finishRound();
  await expectRefusal(event.run(removeMonitor, first), 'conflict');
  expect(event.desk().tables.map(({ monitorId }) => monitorId)).toEqual([first, null]);
});

it('adds none of a list that repeats a name', async () => {
  const event = await staffed(['A', 'B'], ['X']);
  const monitors = ['New', 'parent  1'].map((name) => ({ name, schools: [] }));
  await expectRefusal(
    event.run(addMonitors, newMonitorsSchema.parse({ monitors })),
    'conflict',
    /Two monitors would be named "parent 1"/,
  );
  expect(event.desk().monitors).toHaveLength(1);
});

it('shows nothing of a monitor to the public', async () => {
  const event = await staffed(['A', 'B'], ['Secret School']);
  await event.publish();
  const { divisions, monitors } = event.desk();
  const params = { divisionId: divisions[0].id };
  const shown = JSON.stringify([
    event.view('public/{slug}'),
    event.view('public/{slug}/{divisionId}/round', params),
    event.view('public/{slug}/{divisionId}/standings', params),
  ]);
  expect(shown).toContain('Team 1');
  for (const secret of ['Parent', 'Secret School', monitors[0].id]) expect(shown).not.toContain(secret);
});
