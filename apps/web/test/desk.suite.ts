import { callForHelp } from '@plunge/event';
import { chooseLanguage } from '../src/app/ui/language';
import { desk } from './support/desk';
import { FakeServer } from './support/fake-server';
import {
  alerts,
  all,
  button,
  check,
  choose,
  field,
  fill,
  find,
  follow,
  open,
  tap,
  text,
  texts,
  wait,
} from './support/page';

let server: FakeServer;
let event: FakeServer['event'];

async function create(teams: Parameters<typeof FakeServer.with>[0] = ['Otters', 'Hawks', 'Owls', 'Foxes']) {
  server = await FakeServer.with(teams);
  event = server.event;
}

const openScreen = (path: string) => open(desk, `/desk/events/${event.facts.event.id}/${path}`);
const lastStep = () => texts('footer').join();

async function finishTable1() {
  const phone = event.phone();
  await phone.send(event.tapped(phone.newSheet(), 'a', 'submit'));
  await wait();
}

describe('teams', () => {
  it('edits a team, removes it and puts it back', async () => {
    await create();
    await openScreen('teams');
    await tap('Edit Otters');
    await fill('Team name', 'hawks');
    await tap('Save');
    expect(text(find('alert', '', find('dialog', '', document.body)))).toMatch(/hawks/i);
    await fill('Team name', 'Sea Otters');
    await fill('Players', 'Ada; Ben');
    await check('Late');
    await tap('Save');
    expect(document.activeElement).toBe(button('Edit Sea Otters'));

    await tap('Edit Sea Otters', 'Remove the team');
    expect(all('button', 'Edit Sea Otters')).toEqual([]);
    expect(lastStep()).toContain('Removed Sea Otters');
    await tap('Undo');
    expect(all('button', 'Edit Sea Otters')).toHaveLength(1);
    expect(event.team('Sea Otters')).toMatchObject({ players: ['Ada', 'Ben'], status: 'late' });
  });

  it('finds a team by a name without its accents', async () => {
    await create(['Otters', 'Águilas']);
    await openScreen('teams');
    await fill('Find a team', 'agui');
    expect(texts(all('rowheader'))).toEqual([expect.stringContaining('Águilas')]);
  });

  it('moves a team to a new division, and another after it', async () => {
    await create();
    await openScreen('teams');
    await tap('Edit Otters');
    await choose('Division', 'A new division…');
    await fill('Name of the new division', 'Senior');
    await tap('Save');
    expect(all('cell', 'Senior')).toHaveLength(1);
    await tap('Edit Hawks');
    await choose('Division', 'Senior');
    await tap('Save');
    expect(all('cell', 'Senior')).toHaveLength(2);
  });
});

describe('a round', () => {
  beforeEach(async () => {
    await create();
    await server.publish();
  });

  it('offers to pair early once half of the results are in', async () => {
    await openScreen('round');
    await tap('Start the clock');
    expect(text()).toContain('Waiting for 2 results');
    expect(all('button', 'Pair round 2 early')).toEqual([]);
    await finishTable1();
    await tap('Pair round 2 early');
    expect(all('button', 'Publish round 2')).toHaveLength(1);
  });

  it('is not called the next one when it has begun early', async () => {
    const at = (round: number) => Date.now() + 3_600_000 + round * 1_500_000;
    const slots = [1, 2].map((round) => ({
      kind: 'round',
      minutes: 25,
      wave: null,
      title: `Round ${round}`,
      round,
      at: at(round),
    }));
    await server.ok('PUT', 'timetable', { slots });
    await openScreen('round');
    const next = () => /Next on the schedule.{0,30}?(Round \d)/.exec(text())?.[1];
    expect(next()).toBe('Round 1');
    await tap('Start the clock');
    expect(next()).toBe('Round 2');
  });

  it("keeps a planned line's key when only its length is edited in Spanish, and drops it with the title", async () => {
    const lunch = {
      kind: 'break',
      title: 'Lunch',
      titleMessage: { key: 'names.lunch' },
      round: null,
      wave: null,
    };
    await server.ok('PUT', 'timetable', { slots: [{ ...lunch, at: Date.now(), minutes: 40 }] });
    await openScreen('settings/plan');
    await chooseLanguage('es');
    await wait();
    await tap('Editar Almuerzo');
    await fill('Minutos', '30');
    await tap('Guardar');
    await chooseLanguage('en');
    await wait();
    expect(text()).toMatch(/Lunch\s*30 min/);
    await tap('Edit Lunch');
    await fill('What', 'Pizza');
    await tap('Save');
    expect(all('button', 'Edit Pizza')).toHaveLength(1);
  });

  it('does not replace unseen a result that arrives while the desk is typing', async () => {
    await openScreen('round');
    await tap(/^Table 1 /);
    await check('Not counted: both');
    await finishTable1();
    await fill('Reason for the change', 'Wrong cards');
    await tap('Save the correction');
    expect(alerts()).toContain('changed while you were looking');

    await tap('Save the correction', /^Table 1 .*Not counted/);
    await check("Go back to the table's scoresheet");
    expect(text()).toContain('will count as 10–0');
    await fill('Reason for the change', 'The cards were right');
    await tap('Save the correction');
    expect(all('button', /^Table 1 Finished.* 10 .*1 game/)).toHaveLength(1);
  });

  it('has its calls answered from any screen, and announcements reach the tables', async () => {
    const phone = event.phone();
    const call = async (id: string, body: Parameters<typeof callForHelp>[3]) => {
      await event.write((transaction) => callForHelp(transaction, event.facts.tables.all[0], id, body));
      await wait();
    };
    await openScreen('show');
    await call('question', { kind: 'rules-question', matchId: null, teamId: null });
    expect(text()).toContain('Table 1 has a question about the rules');
    await tap('Seen');
    expect(phone.view().calls).toMatchObject([{ state: 'seen' }]);
    await tap('Done');

    const { matchId, teams } = phone.newSheet();
    await call('missing', { kind: 'missing-team', matchId, teamId: teams.b.id });
    await tap(`Forfeit ${teams.b.name}`);
    expect(all('region', 'Needs you')).toEqual([]);
    expect(phone.view().matches[0].result).toMatchObject({ kind: 'forfeit', absent: 'b' });

    await fill('Message', 'Lunch is next');
    await tap('Send');
    expect(phone.view().announcements).toMatchObject([{ text: 'Lunch is next' }]);
    await tap('Take down');
    expect(phone.view().announcements).toEqual([]);
  });
});

describe('the header', () => {
  const help = (name = 'Help') => find('link', name).getAttribute('href');

  it('opens Help at the guide to the screen', async () => {
    await create();
    await open(desk, '/desk/new');
    expect(help()).toBe('/help/running-an-event#set-up');
    await openScreen('settings/divisions');
    expect(help()).toBe('/help/formats');
    await follow('House rules');
    expect(help()).toBe('/help/games#house-rules');
  });

  it("changes the language of the screen and of the browser's tab at once", async () => {
    await create();
    await openScreen('settings/divisions/games');
    expect(document.title).toBe('Games · Plunge Console');
    await tap('Español');
    expect(document.title).toBe('Juegos · Plunge Console');
    expect(field('El primero en llegar a 50').checked).toBe(false);
    await follow('Etapas');
    expect(text()).toContain('4 equipos, rondas 1 a 3');
    expect(help('Ayuda')).toBe('/help/formats');
  });
});

describe('"Reveal all"', () => {
  const shown = () =>
    event.view('public/{slug}').awards.map(({ title, winners }) => `${title}: ${winners[0].name}`);

  it('takes in a winner that no snapshot has shown yet', async () => {
    await create(['Ants', 'Bees']);
    await server.publish();
    const phone = event.phone();
    const rating = { teamwork: 4, sportsmanship: 4 };
    await phone.send(
      event.tapped(
        phone.newSheet(),
        'a',
        'submit',
        { kind: 'rate', side: 'a', rating },
        { kind: 'rate', side: 'b', rating },
      ),
    );
    await openScreen('awards');
    await check(/Ants/, find('group', 'Teamwork'));
    expect(all('button', /^Reveal/, find('group', 'Teamwork'))).toHaveLength(1);
    server.held = [];
    await check(/Bees/, find('group', 'Sportsmanship'));
    await tap('Reveal all');
    expect(shown()).toEqual(expect.arrayContaining(['Sportsmanship: Bees', 'Teamwork: Ants']));
  });

  it('leaves out the places while results are hidden', async () => {
    await create(['Ants', 'Bees']);
    await server.ok('PATCH', `stages/${event.desk().divisions[0].stages[0].id}`, { plannedRounds: 1 });
    await server.ok('PATCH', 'show', { hiddenFromRound: 1 });
    await server.publish();
    await server.finishRound();
    const hats = await server.ok('POST', 'awards', { title: 'Best hats' });
    await server.ok('PUT', `awards/${hats.id}/winners`, { teamIds: [event.team('Bees').id] });
    await openScreen('awards');
    await tap('Reveal all but hidden places');
    expect(shown()).toEqual(['Best hats: Bees']);

    await tap('Reveal First place');
    expect(shown()).toContain('First place: Ants');
    const [{ id, a, revision }] = event.floor().matches;
    const points = a === event.team('Bees').id ? { a: 40, b: 10 } : { a: 10, b: 40 };
    await server.ok('POST', `matches/${id}/results`, {
      revision,
      ending: { kind: 'played', points },
      reason: 'Recount',
    });
    const badges = () => texts('pc-division-places *').filter((words) => words === 'Public');
    expect(text()).toContain('The public still sees Ants in this place.');
    expect(badges()).toEqual([]);
    await tap(/^Reveal again/);
    expect(shown()).toContain('First place: Bees');
    expect(badges()).not.toEqual([]);
  });
});

it('links from the standings to the seasons that the event is in, and to no other', async () => {
  await create();
  await openScreen('standings');
  expect(all('link', /season/)).toEqual([]);

  const { id } = event.facts.event;
  const seasons = [
    { id: 'fall', name: 'Fall league', eventIds: ['another', id] },
    { id: 'spring', name: 'Spring league', eventIds: ['another'] },
    { id: 'club', name: 'Friday Club', eventIds: [id] },
  ];
  server.routes['GET seasons'] = () => ({ seasons });
  await server.wifi('off');
  await server.wifi('on');
  expect(all('link', /season/).map((link) => [text(link), (link as HTMLAnchorElement).pathname])).toEqual([
    ['See the season standings for Fall league', '/desk/seasons/fall'],
    ['See the season standings for Friday Club', '/desk/seasons/club'],
  ]);
  await chooseLanguage('es');
  await wait();
  expect(text()).toContain('Ver las posiciones de la temporada Fall league');
});
