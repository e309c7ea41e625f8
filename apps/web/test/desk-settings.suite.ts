import { fireEvent, getByLabelText } from '@testing-library/dom';
import { desk } from './support/desk';
import { FakeServer } from './support/fake-server';
import {
  alerts,
  all,
  button,
  check,
  choose,
  click,
  field,
  fill,
  find,
  follow,
  open,
  pressEnter,
  tap,
  text,
  texts,
  unfold,
  wait,
} from './support/page';

let server: FakeServer;
let event: FakeServer['event'];

async function create(teams: Parameters<typeof FakeServer.with>[0] = ['Otters', 'Hawks', 'Owls', 'Foxes']) {
  server = await FakeServer.with(teams);
  event = server.event;
}

const openScreen = (path: string) => open(desk, `/desk/events/${event.facts.event.id}/${path}`);
const goTo = (name: string) => follow(name, find('navigation', 'Desk'));
const lastStep = () => texts('footer').join();

it('plans two rounds for 45 minutes, and one once a ceremony is asked for', async () => {
  await create();
  await openScreen('settings/plan');
  fireEvent.input(getByLabelText(document.body, 'Finish by'), { target: { value: '09:45' } });
  await wait();
  const proposed = () => texts('ol li').join();
  expect(proposed()).toMatch(/^9:00.*Round 1.*9:22.*Round 2[^,]*$/);
  expect(text()).toContain('4 minutes between matches and no ceremony');
  await unfold('Rounds, breaks and the ceremony');
  await fill(/ceremony/i, '20');
  expect(proposed()).toMatch(/^9:00.*Round 1[^,]*,9:25[^,]*20 min$/);
  expect(text()).not.toContain('Time is short');
});

describe('settings', () => {
  it('are saved as they are made, and a published round keeps its clock', async () => {
    await create();
    await server.publish();
    await openScreen('settings/divisions/games');
    await fill('Minutes in a round', '0');
    await pressEnter();
    expect(alerts()).toContain('Not saved');
    expect(field('Minutes in a round').value).toBe('18');

    await check('First to 50');
    await tap('Move Dashing Presidents down', 'Remove Knowing Notables');
    await follow('House rules');
    await check('Play it again');
    await follow('Points & ranking');
    await tap('Move Match record up');
    await follow('Stages');
    await check('In the first rounds');
    expect(event.desk().divisions[0]).toMatchObject({
      format: {
        ending: { kind: 'race', target: 50 },
        rotation: [
          'tournament/play-the-dates',
          'tournament/dashing-presidents',
          'tournament/whos-the-president',
        ],
        rulings: { bothCall: 'replay' },
      },
      scoring: { tiebreaks: ['record', 'points', 'head-to-head', 'opponent-points'] },
      stages: [{ keepSchoolsApart: 2 }],
    });

    await goTo('Round');
    expect(all('button', 'Start the clock')).toHaveLength(1);
    await server.finishRound();
    await server.publish();
    expect(all('heading', 'Round 2 is in progress')).toHaveLength(1);
    expect(all('timer')).toEqual([]);
  });

  it('are not lost to a snapshot that comes after its answer', async () => {
    await create();
    await openScreen('settings/divisions/games');
    server.held = [];
    await tap('Remove Knowing Notables', 'Remove Play the Dates');
    const late = server.held.filter(({ topic }) => topic === `desk/${event.facts.event.id}`);
    expect(late).toHaveLength(2);
    expect(text()).toContain('Saved');
    late[0].send();
    await wait();
    expect(lastStep()).not.toBe('');
    await follow('House rules');
    await check('Play it again');
    expect(event.desk().divisions[0].format).toMatchObject({
      rotation: ['tournament/dashing-presidents', 'tournament/whos-the-president'],
      rulings: { bothCall: 'replay' },
    });
  });
});

describe('divisions', () => {
  beforeEach(async () => {
    await create([
      { name: 'Cranes', division: 'Junior' },
      ...['Ants', 'Bees'].map((name) => ({ name, division: 'Senior' })),
    ]);
    await server.ok('DELETE', `teams/${event.team('Cranes').id}`);
  });

  it.each(['round', 'standings'])('opens the %s screen on the first that has teams', async (path) => {
    await server.ok('PATCH', `divisions/${event.desk().divisions[1].id}`, { ownClock: true });
    await server.publish();
    await openScreen(path);
    expect(text()).toContain('Ants');
  });

  it('stays on the chosen division from one of its screens to the next, and changes no other', async () => {
    await openScreen('settings');
    await follow('Divisions & games');
    await tap('Senior');
    await follow('Games');
    await check('First to 100');
    await tap('Junior');
    expect(field('Minutes in a round').value).toBe('18');
    expect(event.desk().divisions.map(({ format }) => format.ending.kind)).toEqual(['timed', 'race']);
  });

  it('keeps one without teams until the organizer removes it', async () => {
    await openScreen('settings/divisions/name');
    await tap('Junior', 'Remove this division');
    expect(field('Division name').value).toBe('Senior');
    expect(all('button', 'Junior')).toEqual([]);
  });
});

it('leaves a division that has ended off the latest printed pairings', async () => {
  await create(
    ['Ants', 'Bees', 'Cats', 'Dogs'].map((name, at) => ({ name, division: at < 2 ? 'Short' : 'Long' })),
  );
  for (const { name, stages } of event.desk().divisions)
    await server.ok('PATCH', `stages/${stages[0].id}`, { plannedRounds: name === 'Short' ? 1 : 2 });
  await server.publish();
  await server.finishRound();
  await server.publish();
  await openScreen('print');
  await follow('Pairings by team');
  const listed = () => texts(all('row')).flatMap((row) => /Ants|Cats/.exec(row) ?? []);
  expect(listed()).toEqual(['Cats', 'Cats']);
  await choose('', 'Short');
  expect(listed()).toEqual(['Ants', 'Ants']);
});

it('shuts the old tent out when a code is replaced, and gives spare tables tents', async () => {
  await create();
  const old = event.phone();
  const code = () => event.desk().tables[0].code;
  const oldCode = code();
  await openScreen('tables');
  await click(button('Replace code', find('group', 'Table 1')));
  await tap('Replace the code');
  expect(text()).not.toContain(oldCode);
  expect(find('link', 'Open here', find('group', 'Table 1')).getAttribute('href')).toBe(`/m#${code()}`);
  expect(old.view).toThrow();

  await fill('How many tables to add', '6');
  await tap('Add tables');
  expect(all('heading', 'Table 8')).toHaveLength(1);
  expect(event.desk().event.cardsAddress).toBe(location.origin);
});
