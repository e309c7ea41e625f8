import * as core from '@plunge/event';
import { fireEvent } from '@testing-library/dom';
import { CoachPage } from '../src/app/coach/coach-page';
import { FakeServer } from './support/fake-server';
import {
  alerts,
  all,
  button,
  check,
  field,
  fill,
  open,
  pressEnter,
  reload,
  tap,
  text,
  texts,
  wait,
} from './support/page';

type Teams = Parameters<typeof FakeServer.with>[0];

const OWLS = { name: 'Owls', schools: ['Maple'], players: ['Ana Ruiz', 'Ben Ode'] };
const FOXES = { name: 'Foxes', schools: ['Oak'], players: ['Zed Quill'] };
const TWO_DIVISIONS = [
  { ...FOXES, division: 'Junior' },
  { name: 'Hawks', schools: ['Oak'], division: 'Senior' },
];

const poll = () => wait(5000);
const cards = () => texts('pc-team-card');
/** What a screen reader says about a field that is at fault. */
const faultAt = (label: string) => {
  const input = field(label);
  expect([input.getAttribute('aria-invalid'), document.activeElement]).toEqual(['true', input]);
  return text(document.getElementById(input.getAttribute('aria-describedby')!.split(' ')[0]));
};

async function maple(teams: Teams = [], school = {}) {
  const server = await FakeServer.with(teams);
  const { event } = server;
  const [{ id }] = await event.run(core.addSchools, { schools: [{ name: 'Maple', ...school }] });
  await open({ page: CoachPage }, `/coach#${id}`);
  const own = () => core.coachView(event.facts, id, Date.now()).teams;
  const signUp = async (change: Parameters<typeof core.changeSignUp>[1]) => {
    await event.run(core.changeSignUp, change);
    await poll();
  };
  return { server, event, id, own, signUp };
}

async function type(name: string, players = '') {
  await fill('Team name', name);
  await fill('Players', players);
}

describe('the link', () => {
  it('is explained when it is missing or has ended, and is then left alone', async () => {
    const { event, id } = await maple();
    await event.run(core.removeSchool, id);
    await poll();
    expect(text()).toContain('This link no longer works');
    const sent = jest.spyOn(globalThis, 'fetch');
    await wait(60_000);
    expect(sent).not.toHaveBeenCalled();

    await open({ page: CoachPage }, '/coach');
    expect(text()).toContain("You need your school's link");
  });

  it('goes only into the Authorization header', async () => {
    const { id } = await maple();
    const sent = jest.spyOn(globalThis, 'fetch');
    await tap('Add a team');
    await type('Owls');
    await tap('Add this team');
    expect(sent.mock.calls.length).toBeGreaterThan(1);
    for (const [url, { headers, body } = {}] of sent.mock.calls) {
      expect(`${url} ${body}`).not.toContain(id);
      expect(headers).toMatchObject({ authorization: `Bearer ${id}` });
    }
    expect(location.hash).toBe(`#${id}`);
  });

  it('is not called ended when the network is down', async () => {
    const { server } = await maple([OWLS]);
    await server.wifi('off');
    await reload();
    expect(text()).toContain("We can't reach the event right now");
    await server.wifi('on');
    expect(cards()).toEqual([expect.stringContaining('Ana Ruiz and Ben Ode')]);
  });

  it("opens in the school's language, until the coach chooses another", async () => {
    await maple([], { language: 'es' });
    expect(text()).toContain('Sus equipos');
    await tap('English');
    await reload();
    expect(text()).toContain('Your teams');
  });
});

describe('entering teams', () => {
  it('takes at most six taps for three, with a division to choose', async () => {
    const { own } = await maple(TWO_DIVISIONS);
    const taps = jest.fn();
    document.addEventListener('click', taps);
    // Typing goes to whatever has the focus, so a field that needed a tap would fail this.
    const typeHere = (value: string) => fireEvent.input(document.activeElement!, { target: { value } });
    await tap('Add a team');
    for (const name of ['Owls', 'Otters', 'Bees']) {
      typeHere(name);
      await pressEnter();
      typeHere('Ana Ruiz\nBen Ode');
      if (name === 'Owls') await check('Senior');
      await tap('Add this team');
    }
    document.removeEventListener('click', taps);
    expect(taps).toHaveBeenCalledTimes(5);
    expect(own().map(({ players }) => players.length)).toEqual([2, 2, 2]);
    expect(cards()).toEqual(Array(3).fill(expect.stringContaining('Senior')));
  });

  it('sends one team for a double tap', async () => {
    const { own } = await maple();
    await tap('Add a team');
    await type('Owls', 'Ana Ruiz, Ben Ode');
    const sent = jest.spyOn(globalThis, 'fetch');
    const add = button('Add this team');
    add.click();
    add.click();
    await wait();
    fireEvent.click(add, { detail: 2 });
    await wait();
    expect(sent.mock.calls.filter(([, how]) => how?.method === 'POST')).toHaveLength(1);
    expect([own().map(({ players }) => players), alerts()]).toEqual([[['Ana Ruiz', 'Ben Ode']], '']);

    await type('Otters');
    fireEvent.click(add, { detail: 3 });
    await wait();
    expect(own()).toHaveLength(2);
  });

  it('says what is wrong at its field', async () => {
    await maple(TWO_DIVISIONS);
    await tap('Add a team', 'Add this team');
    expect(faultAt('Team name')).toBe('Give this team a name.');
    await type('foxes', 'A'.repeat(500));
    await tap('Add this team');
    expect([alerts(), document.activeElement]).toEqual(['Choose a division.', field('Junior')]);
    await check('Junior');
    await tap('Add this team');
    expect(faultAt('Players')).toContain('120');
    await fill('Players', 'Ana Ruiz');
    await fill('Access need', 'x'.repeat(300));
    await tap('Add this team');
    expect(faultAt('Access need')).toContain('280');
    await fill('Access need', 'A ramp');
    await tap('Add this team');
    expect(faultAt('Team name')).toContain('already named');
  });

  it('keeps what was typed through a poll, a dropped network, a language switch and a reload', async () => {
    const { server, event, own } = await maple();
    await tap('Add a team');
    await type('Otters', 'Cy Dunn\nDi Ek');
    await event.addTeams([OWLS]);
    await poll();
    await server.wifi('off');
    await tap('Add this team');
    expect(alerts()).toContain('That may not have been sent.');
    await tap('Español');
    expect(alerts()).toContain('Puede que no se haya enviado.');
    expect(field('Jugadores').value).toBe('Cy Dunn\nDi Ek');
    await server.wifi('on');
    await reload();
    await tap('Agregar este equipo');
    expect(own()[1]).toMatchObject({ name: 'Otters', players: ['Cy Dunn', 'Di Ek'] });
    expect(JSON.stringify({ ...sessionStorage, ...localStorage })).not.toContain('Dunn');
  });

  it("holds back a team named after any of the school's students, unless the coach says that it is not", async () => {
    const { own } = await maple([OWLS]);
    await tap('Add a team');
    for (const name of ["Ana's Army", 'Team Lincoln']) {
      await type(name, 'Lincoln Park');
      expect(text()).toContain("seems to include a student's name");
      await tap('Add this team');
      expect([faultAt('Team name'), own().length]).toEqual([expect.stringContaining('another name'), 1]);
    }
    await check("It isn't named after a student");
    await tap('Add this team');
    expect(own()).toHaveLength(2);
  });

  it('shows the places left and the waitlist, which moves when a team withdraws', async () => {
    const { signUp } = await maple([OWLS]);
    await signUp({ schoolCap: 1, deadline: Date.UTC(2026, 3, 24, 21) });
    expect(text()).toMatch(/The deadline is Friday, April 24 at 5:00.PM EDT/);
    expect(text()).toContain('Your school can enter 1 team, and has no places left.');
    await tap('Add a team');
    expect(text()).toContain('it will go on the waitlist');
    await type('Otters');
    await tap('Add this team');
    expect(cards()[1]).toContain('Waitlist: number 1');
    await tap('Withdraw Owls', 'Yes, withdraw');
    expect(cards().find((card) => card.startsWith('Otters'))).toContain('Entered');
  });

  it('makes a class list into teams, and goes on after one is refused', async () => {
    const { server, own } = await maple([OWLS, FOXES]);
    const names = ['Ana Ruiz', 'Cy Dunn', 'Di Ek', 'Ed Fay', 'Flo Gee', 'Gus Ho', 'Ida Jo'];
    const students = names.map((name, row) => ({ name, row, school: '', class: '', division: '' }));
    server.routes = { 'POST coach/class-list': () => ({ teams: [], students, warnings: [] }) };
    await tap('Paste a class list', 'Make teams');
    expect(faultAt('Students')).toContain('Type or paste');
    await fill('Students', names.join('\n'));
    await tap('Make teams');
    expect(text()).toContain('already on a team: Ana Ruiz');
    fireEvent.input(all('textbox', 'Team name')[1], { target: { value: 'Foxes' } });
    await tap('Add 2 teams');
    expect([faultAt('Team name'), own().length]).toEqual([expect.stringContaining('already named'), 2]);
    await fill('Team name', 'Otters');
    await tap('Add 1 team');
    expect(text()).toContain('You entered 2 teams.');
    expect(
      own()
        .flatMap(({ players }) => players)
        .sort(),
    ).toEqual([...names, 'Ben Ode'].sort());
  });

  it('lets a school answer that it has none, and name its monitors', async () => {
    const { event, id } = await maple();
    await tap("We aren't bringing any teams");
    expect(event.facts.schools.get(id)?.answeredAt).toEqual(expect.any(Number));
    await tap('Add volunteer');
    expect(faultAt("Volunteer's name")).toBe("Type the volunteer's name.");
    await fill("Volunteer's name", 'Mr. Lee');
    await pressEnter();
    expect(event.facts.monitors.all).toMatchObject([{ name: 'Mr. Lee', schools: ['Maple'] }]);
    await tap('Remove Mr. Lee');
    expect(event.facts.monitors.all).toEqual([]);
  });
});

describe('editing a team', () => {
  it("shows what the desk changed meanwhile, and keeps both people's changes", async () => {
    const { event, own } = await maple([OWLS]);
    await tap('Edit Owls');
    await fill('Players', 'Ana Ruiz\nCy Dunn');
    await event.changeTeam('Owls', { name: 'Snowy Owls' });
    await poll();
    await tap('Save');
    expect(alerts()).toMatch(/Someone else changed this team.*Team name: Snowy Owls/);
    expect(own()[0].players).toEqual(OWLS.players);
    await tap('Save');
    expect(own()).toMatchObject([{ name: 'Snowy Owls', players: ['Ana Ruiz', 'Cy Dunn'] }]);
    expect(text(document.activeElement)).toBe('Your changes are saved.');
  });

  it('keeps the form of a team that the desk removes', async () => {
    const { server, event, own } = await maple([OWLS]);
    await tap('Edit Owls');
    await fill('Access need', 'A ramp');
    await server.ok('DELETE', `teams/${event.team('Owls').id}`);
    await poll();
    expect(alerts()).toContain('This team was removed');
    await tap('Add this team');
    expect(own()).toMatchObject([{ name: 'Owls', accessNeed: 'A ramp' }]);
  });

  it('is a request after the deadline, but for an access need', async () => {
    const { event, own, signUp } = await maple([OWLS]);
    await tap('Edit Owls');
    await signUp({ deadline: Date.now() });
    expect(text()).toContain('Changes to teams are now requests.');
    await fill('Access need', 'A ramp');
    await tap('Save', 'Edit Owls');
    await fill('Team name', 'Otters');
    await tap('Send request');
    expect(own()).toMatchObject([{ name: 'Owls', accessNeed: 'A ramp' }]);
    expect(texts('pc-request-list li')).toEqual([expect.stringMatching(/Waiting.*Team name: Otters/)]);
    await tap('Edit Owls');
    expect(field('Team name').value).toBe('Otters');
    await tap('Cancel');

    await event.run(core.answerRequest, event.facts.entries.all[0].id, { accept: false });
    await poll();
    expect(text()).toContain('Declined');
    await tap('Dismiss', 'Withdraw Owls', 'Send request', 'Cancel request');
    expect([event.facts.entries.all, own()[0].status]).toEqual([[], 'expected']);
  });

  it('is not offered for a team of several schools', async () => {
    await maple([{ ...OWLS, schools: ['Maple', 'Oak'] }]);
    expect([cards(), all('button', 'Edit')]).toEqual([[expect.stringContaining('is shared')], []]);
  });
});

describe('on the day', () => {
  it('checks teams in, and shows where each plays', async () => {
    const { server, own } = await maple([OWLS, { name: 'Otters', schools: ['Maple'] }, FOXES, 'Hawks']);
    await server.ok('PATCH', '', { date: '2026-04-19' });
    await poll();
    expect(all('button', 'Check in')).toEqual([]);
    await server.ok('PATCH', '', { date: '2026-04-18' });
    await poll();
    await tap('Check in all teams', 'Undo the check-in of Owls');
    expect(own().map(({ status }) => status)).toEqual(['expected', 'present']);
    await tap('Check in Owls');

    await server.publish();
    await poll();
    const { table, opponent } = own()[0].seat!;
    expect(texts('pc-event-day li')[0]).toMatch(
      new RegExp(`Owls ?Table ${table} ?Round 1 · vs. ${opponent}`),
    );
    await server.finishRound();
    await poll();
    expect(texts('pc-event-day li')[0]).toContain('Their table for round 2 will appear here.');
  });
});
