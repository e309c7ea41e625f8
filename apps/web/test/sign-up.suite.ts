import { coachTeamSchema, type NewSchools } from '@plunge/contracts';
import * as core from '@plunge/event';
import { fireEvent } from '@testing-library/dom';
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
  reload,
  tap,
  text,
  texts,
  wait,
} from './support/page';

const ANA = { name: 'Ana Ruiz', email: 'ana@example.org', phone: '' };
const SAM = { name: 'Sam Lee', email: 'sam@example.org', phone: '' };

let server: FakeServer;
let event: FakeServer['event'];
/** Each school's token, by its id. */
let tokens: Map<string, string>;

async function create(teams: Parameters<typeof FakeServer.with>[0] = [], system = 'hosted') {
  server = await FakeServer.with(teams);
  event = server.event;
  tokens = new Map();
  let made = 0;
  const link = (id: string) => ({
    id,
    token: tokens.set(id, `token${++made}`).get(id),
    mark: tokens.get(id),
  });
  server.routes = {
    'GET hosting': () => ({ addresses: [], adapters: [], system }),
    'GET ~/school-links': () => ({ schoolIds: [...tokens.keys()], marks: [...tokens.values()] }),
    'POST ~/schools/{schoolId}/link': link,
    'DELETE ~/schools/{schoolId}/link': (id) => void tokens.delete(id),
    'POST ~/schools/list': async (body: NewSchools) => ({
      schools: (await event.run(core.addSchools, body)).map((school) => ({
        ...school,
        ...(tokens.has(school.id) ? { token: null, mark: null } : link(school.id)),
      })),
    }),
  };
}

async function withSchools(system?: string) {
  await create([], system);
  const schools = [
    { name: 'Lincoln', contacts: [ANA], language: 'es' as const },
    { name: 'Oak', contacts: [SAM] },
  ];
  await event.run(core.addSchools, { schools });
}

const view = () => event.view('desk/{eventId}/sign-up');
const idOf = (school: string) => view().schools.find(({ name }) => name === school).id;
const openScreen = (path: string) => open(desk, `/desk/events/${event.facts.event.id}/${path}`);
const row = (words: string) => all('listitem').find((item) => text(item).includes(words));
const mailOf = (link: HTMLElement) => new URL(link.getAttribute('href'));
const teamNames = () => event.desk().teams.map(({ name }) => name);

async function enter(school: string, name: string, more = {}) {
  const id = idOf(school);
  await event.act(
    (transaction) => core.enterTeam(transaction, id, coachTeamSchema.parse({ name, ...more })),
    {
      organizerId: id,
      name: school,
    },
  );
  await wait();
}

describe('an event with no sign-up', () => {
  it('has one link to it, and no more tabs or fields', async () => {
    await create([{ name: 'Owls', schools: ['Oak'] }, 'Foxes']);
    await openScreen('teams');
    expect(all('navigation', 'Teams')).toEqual([]);
    await tap('Edit Owls');
    expect(text()).not.toContain('Access need');
    await tap('Close');
    await follow('Set up sign-up');
    expect(texts(all('link', '', find('navigation', 'Teams')))).toEqual([
      'Teams',
      'Sign-up',
      'Schools',
      'Requests & waitlist',
      'Deadline & caps',
    ]);

    await server.publish();
    await openScreen('teams');
    expect(text()).not.toMatch(/sign-up/i);
  });
});

describe('schools and links', () => {
  it("makes every link at once, with a message in each school's language", async () => {
    await create();
    server.routes['POST school-lists'] = () => ({
      schools: [
        { name: 'Lincoln', contacts: [ANA], row: 1 },
        { name: 'Oak', contacts: [SAM], row: 2 },
      ],
      warnings: [],
    });
    await openScreen('teams/schools');
    await tap('Add schools', 'Add and make links');
    expect(alerts()).toBe('Type or paste at least one school.');
    await fill('Schools and coaches', 'Lincoln, Ana Ruiz, ana@example.org\nOak, Sam Lee, sam@example.org');
    await choose('Language of its message', 'Español', find('group', 'Lincoln'));
    await tap('Add and make links');

    expect(text()).toContain('2 new links are ready to send.');
    expect(text()).not.toContain('only on this computer');
    const [lincoln, oak] = all('link', 'Open in email').map(mailOf);
    expect(lincoln.pathname).toBe('ana@example.org');
    expect(lincoln.searchParams.get('body')).toMatch(
      /^Hola, Ana Ruiz:[^]*\r\nhttp:\/\/school.test\/coach#token1\r\n/,
    );
    expect(oak.searchParams.get('subject')).toBe('Spring Plunge: team sign-up for Oak');
  });

  it('keeps new links between screens but not past a reload, and then replaces those of the silent', async () => {
    await withSchools();
    await openScreen('teams/schools');
    await tap('Make 2 missing links');
    await follow('Deadline & caps');
    await follow('Schools');
    expect(all('button', 'Copy message')).toHaveLength(2);

    await enter('Oak', 'Owls');
    await reload();
    expect(all('button', 'Copy message')).toEqual([]);
    await tap('Replace links', 'Replace 1 link');
    expect([tokens.get(idOf('Lincoln')), tokens.get(idOf('Oak'))]).toEqual(['token3', 'token2']);
    expect(mailOf(find('link', 'Open in email')).searchParams.get('body')).toContain('#token3');
  });

  it('stops offering a link that another desk has replaced', async () => {
    await withSchools();
    await openScreen('teams/schools');
    await tap('Make 2 missing links');
    tokens.set(idOf('Oak'), 'from another desk');
    await enter('Lincoln', 'Owls');
    expect([text(row('Oak')), text(row('Lincoln'))].map((words) => words.includes('Copy message'))).toEqual([
      false,
      true,
    ]);
  });

  it('copies without the clipboard API, and says so when it cannot', async () => {
    await withSchools();
    await openScreen('teams/schools');
    await tap('Make 2 missing links');
    const setData = jest.fn();
    document.execCommand = () => !fireEvent.copy(document, { clipboardData: { setData } });
    await click(button('Copy message', row('Oak')));
    expect(setData).toHaveBeenCalledWith('text/plain', expect.stringMatching(/^Hello Sam Lee,[^]*#token2/));
    expect(text(row('Oak'))).toContain('Copied');

    document.execCommand = () => false;
    await click(button('Copy message', row('Lincoln')));
    expect(text(row('Lincoln'))).toContain('This browser did not copy it.');
  });

  it('replaces and ends one link', async () => {
    await withSchools();
    await openScreen('teams/schools');
    await click(button('Link', row('Oak')));
    await tap('Make a link', 'Replace the link');
    expect(field('Private link').value).toBe('http://school.test/coach#token2');
    await tap('End the link');
    expect(all('textbox')).toEqual([]);
    expect(tokens.size).toBe(0);
    await tap('Close');
    expect(text(row('Oak'))).toContain('No link');
  });

  it('on a laptop, says where links work, and offers spreadsheets', async () => {
    await withSchools('windows');
    await openScreen('teams/schools');
    await tap('Make 2 missing links');
    expect(text()).toContain('Links work only on this computer’s network');
    expect(mailOf(find('link', 'Open in email', row('Oak'))).searchParams.get('body')).toMatch(
      /http:\/\/school.test\/coach#token2\s+The link works only on the event’s Wi-Fi/,
    );
    expect(find('link', 'Download spreadsheet', row('Oak')).getAttribute('href')).toContain(
      `/schools/${idOf('Oak')}/template`,
    );
  });

  it('edits a school, and keeps what was typed when it is refused', async () => {
    await withSchools();
    await openScreen('teams/schools');
    await click(button('Edit', row('Oak')));
    await fill('School name', 'Lincoln');
    await fill('Phone', '555-0100');
    await fill('Team cap', '3');
    await tap('Add another coach', 'Save');
    expect(alerts()).toContain('Lincoln');
    await fill('School name', 'Oak Hill');
    await tap('Save');
    expect(view().schools[1]).toMatchObject({
      name: 'Oak Hill',
      cap: 3,
      contacts: [{ ...SAM, phone: '555-0100' }],
    });
  });
});

describe('the deadline and caps', () => {
  it("are saved in the event's time zone, though a coach enters a team meanwhile, and can be cleared", async () => {
    await withSchools();
    await openScreen('teams/caps');
    fireEvent.input(document.querySelector('[type=date]'), { target: { value: '2031-03-05' } });
    await fill('from each school', '2');
    await fill('Most teams in all', '0');
    await enter('Oak', 'Owls');
    await tap('Save');
    expect(view()).toMatchObject({
      deadline: Date.UTC(2031, 2, 6, 4, 59),
      schoolCap: 2,
      divisions: [{ cap: 0 }],
    });
    expect(text()).toMatch(/until Wednesday, March 5.*11:59 PM EST/);

    await fill('Most teams in all', '');
    await tap('Clear the deadline', 'Save');
    expect(view()).toMatchObject({ deadline: null, schoolCap: 2, divisions: [{ cap: null }] });
  });
});

describe('requests and the waitlist', () => {
  it('lets a team in over the cap, and takes another off', async () => {
    await withSchools();
    await event.run(core.changeSignUp, { schoolCap: 1 });
    for (const name of ['Owls', 'Foxes', 'Elks']) await enter('Oak', name);
    await openScreen('teams/waiting');
    expect(text(row('2. Elks'))).toContain('School is at its cap');
    await click(button('Let in now', row('Elks')));
    await tap('Remove');
    expect(teamNames().sort()).toEqual(['Elks', 'Owls']);
    expect(text()).toContain('No teams are on the waitlist.');
  });

  it('raises a request above any screen, with its warnings, until it is answered', async () => {
    await withSchools();
    await event.run(core.changeSignUp, { deadline: 1, schoolCap: 0 });
    await openScreen('standings');
    await enter('Oak', 'Owls');
    await enter('Lincoln', 'Team Maya Ortiz', { players: ['Maya Ortiz'] });
    expect(text(find('region', 'Needs'))).toContain('2 requests from coaches are waiting');
    await follow('See requests');
    expect(text(row('Maya'))).toMatch(
      /Players: Maya Ortiz.*looks like a child’s name.*over the school’s cap/,
    );
    await click(button('Decline', row('Maya')));
    await tap('Accept');
    expect(teamNames()).toEqual(['Owls']);
    expect(all('region', 'Needs')).toEqual([]);
  });
});

describe('keeping track', () => {
  it('lists changes until they are seen, and reminds only the silent', async () => {
    await withSchools();
    for (const { id } of view().schools) tokens.set(id, id);
    await openScreen('teams/sign-up');
    await enter('Oak', 'Owls');
    expect(text(row('Entered Owls.'))).toContain('Oak');
    await tap('Mark as seen');
    expect(text()).toContain('Coaches have made no new changes.');
    await enter('Oak', 'Foxes');
    expect(texts('pc-coach-changes li')).toEqual([expect.stringContaining('Entered Foxes.')]);

    const reminder = mailOf(find('link', 'Email a reminder'));
    expect([reminder.pathname, reminder.searchParams.get('bcc')]).toEqual(['', ANA.email]);
    expect(reminder.searchParams.get('subject')).toContain('Recordatorio');
    expect(text()).toContain('you need 1 table and 1 card set');
  });

  it("publishes only the names that were read and checked, and warns of a child's before round 1", async () => {
    await withSchools();
    await enter('Oak', 'Ants');
    await enter('Oak', 'Team Maya Ortiz', { players: ['Maya Ortiz'] });
    await enter('Oak', 'Bees');
    await openScreen('teams/sign-up');
    await tap('Review and publish');
    expect(texts('dialog label')[0]).toContain('Team Maya Ortiz Looks like a child’s name');
    await check('Bees');
    await enter('Lincoln', 'Unread');
    await tap('Publish 1 name');
    expect(
      view()
        .held.map(({ name }) => name)
        .sort(),
    ).toEqual(['Bees', 'Team Maya Ortiz', 'Unread']);

    await event.draft();
    await wait();
    expect(text(find('region', 'Needs'))).toContain('looks like a child’s name: Team Maya Ortiz.');
  });

  it("shows an access need under Special requests and in the team's dialog", async () => {
    await withSchools();
    await enter('Oak', 'Owls', { accessNeed: 'Near the door' });
    await openScreen('tables/requests');
    expect(text(find('region', 'Access needs'))).toMatch(/Owls Oak\s?Near the door/);
    await openScreen('teams');
    await tap('Edit Owls');
    expect(field('Access need').value).toBe('Near the door');
    await fill('Access need', '');
    await tap('Save');
    expect(event.team('Owls').accessNeed).toBeFalsy();
  });
});
