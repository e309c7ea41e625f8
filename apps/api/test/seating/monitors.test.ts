import { useServer } from '../support/test-server';
import { latestRound } from './seated';

const server = useServer();

async function staffed(schools: string[], monitorSchools: string[]) {
  const event = await server.event(
    schools.map((school, index) => ({ name: `Team ${index + 1}`, schools: [school] })),
  );
  const monitors = monitorSchools.map((school, index) => ({
    name: `Parent ${index + 1}`,
    schools: [school],
  }));
  await event.ok('POST', 'monitors', { monitors });
  return event;
}

const monitorIds = async (event) => (await event.floor()).matches.map(({ monitorId }) => monitorId);

it("keeps a monitor from their own school's team in every round", async () => {
  const event = await staffed(['Oak', 'B', 'C', 'D', 'E', 'F'], ['oak', 'OAK ', 'Elm']);
  const [{ id }, { monitors }] = [await event.team('Team 1'), await event.desk()];
  for (let round = 1; round <= 3; round++) {
    await event.publish();
    expect((await event.floor()).matches.find(({ a, b }) => a === id || b === id).monitorId).toBe(
      monitors[2].id,
    );
    await event.finishRound();
  }
});

it('shows a broken rule where that cannot be done', async () => {
  const event = await staffed(['Oak', 'Elm'], ['Oak']);
  await event.draft();
  expect((await latestRound(event)).brokenRules).toMatchObject([
    { kind: 'seating', message: 'Own school: Team 1 and the monitor, Parent 1, are both from Oak.' },
  ]);
});

it('swaps two monitors, who take the matches that have not begun and leave those that have', async () => {
  const event = await staffed(['A', 'B', 'C', 'D'], ['X', 'Y']);
  const { tables, monitors } = await event.desk();
  const [first, second] = monitors.map(({ id }) => id);
  await event.publish();
  await event.ok('PATCH', `tables/${tables[0].id}`, { monitorId: second });
  expect(await monitorIds(event)).toEqual([second, first]);

  await event.ok('POST', 'clock', { action: 'start' });
  await event.ok('PATCH', `tables/${tables[0].id}`, { monitorId: first });
  expect(await monitorIds(event)).toEqual([second, first]);
  await event.finishRound();
  await event.publish();
  expect(await monitorIds(event)).toEqual([first, second]);
});

it('removes a monitor only before they have had a match', async () => {
  const event = await staffed(['A', 'B', 'C', 'D'], ['X', 'Y']);
  const [first, second] = (await event.desk()).monitors.map(({ id }) => id);
  await event.publish();
  await event.ok('DELETE', `monitors/${second}`);
  await event.finishRound();
  expect((await event.send('DELETE', `monitors/${first}`)).status).toBe(409);
  expect((await event.desk()).tables.map(({ monitorId }) => monitorId)).toEqual([first, null]);
});

it('adds none of a list that repeats a name', async () => {
  const event = await staffed(['A', 'B'], ['X']);
  const monitors = ['New', 'parent  1'].map((name) => ({ name, schools: [] }));
  expect((await event.send('POST', 'monitors', { monitors })).body.message).toMatch(
    /Two monitors would be named "parent 1"/,
  );
  expect((await event.desk()).monitors).toHaveLength(1);
});

it('shows nothing of a monitor to the public', async () => {
  const event = await staffed(['A', 'B'], ['Secret School']);
  await event.publish();
  const { divisions, monitors } = await event.desk();
  const paths = ['', `/${divisions[0].id}/round`, `/${divisions[0].id}/standings`];
  const shown = JSON.stringify(
    await Promise.all(paths.map((path) => server.stranger().peek(`public/${event.slug}${path}`))),
  );
  expect(shown).toContain('Team 1');
  for (const secret of ['Parent', 'Secret School', monitors[0].id]) expect(shown).not.toContain(secret);
});
