// A small made-up event that puts rows in every table, for a release to keep.
import { LOGO } from '@plunge/event/testing/pictures';
import { Client } from '../support/client';
import { ORGANIZER, tapped, TestEvent } from '../support/test-event';

const SECOND_ORGANIZER = { name: 'Second desk', password: 'we hold these truths' };
export const ACCOUNTS = [ORGANIZER, SECOND_ORGANIZER];
/** The last thing done, which a later release must still be able to undo. */
export const RENAMED = { from: 'Bees', to: 'Bumblebees' };

const SCHOOLS = ['Maple Elementary', 'École Lafayette', 'Oak Middle'];
const DIVISIONS = {
  Junior: ['Ants', 'Bees', 'Águilas', '=Dogs, "the"', '熊猫 🐼'],
  Senior: ['Foxes', 'Geese', 'Hawks', 'Ibises'],
};

/** Juniors have played a Swiss stage and a final. Seniors are in the last round of a pool. */
export async function richEvent(organizer: Client) {
  const roster = Object.entries(DIVISIONS).flatMap(([division, names]) =>
    names.map((name, index) => ({
      name,
      division,
      schools: [SCHOOLS[index % SCHOOLS.length]],
      players: [`Player ${division[0]}${index}`, `Zoë ${division[0]}${index}`],
    })),
  );
  const event = await TestEvent.create(organizer, roster, 'Kept Plunge');
  await prepare(event);
  await playOnPhones(event);
  await playAtDesk(event);
  await event.publish();
  await finishJuniors(event);
  for (const action of ['start', 'pause']) await event.ok('POST', 'clock', { action });

  const { token } = await event.ok('POST', 'invitations');
  await new Client(organizer.origin).ok('POST', 'access/join', { token, ...SECOND_ORGANIZER });
  await event.ok('PATCH', `teams/${(await event.team(RENAMED.from)).id}`, { name: RENAMED.to });
  return event;
}

async function prepare(event: TestEvent) {
  const { divisions, teams, tables } = await event.desk();
  const plans = [
    [
      { kind: 'swiss', plannedRounds: 2 },
      { kind: 'single-elimination', takes: { kind: 'top', count: 2 } },
    ],
    [{ kind: 'round-robin', pools: 1 }],
  ];
  for (const [index, stages] of plans.entries())
    await event.ok('PUT', `divisions/${divisions[index].id}/stages`, { stages });
  await event.ok('PATCH', '', { timeZone: 'America/New_York', wifi: { name: 'Gym', password: 'made-up' } });
  const slot = { kind: 'round', title: 'Round 1', at: 1_800_000_000_000, minutes: 20, round: 1, wave: null };
  await event.ok('PUT', 'timetable', { slots: [slot] });
  await event.ok('POST', 'monitors', { monitors: [{ name: 'A volunteer', schools: [SCHOOLS[0]] }] });
  await event.ok('POST', 'forbidden-pairs', { teamIds: [teams[0].id, teams[1].id] });
  await event.ok('PUT', `teams/${teams[0].id}/fixed-table`, { tableId: tables[0].id });
  await event.ok('PATCH', '', { date: '2027-01-15', place: 'The gym', description: 'Bring\nlunch.' });
  await event.ok('PUT', 'logo', LOGO);
  await event.ok('POST', 'projectors', { name: 'North wall' });
  await event.ok('POST', 'announcements', { text: 'Lunch is at <noon>.', audience: 'everyone' });
}

/** Every table scores and rates. At the last, a second phone disagrees and the desk chooses it. */
async function playOnPhones(event: TestEvent) {
  await event.publish();
  for (const number of [1, 2, 3, 4]) {
    const phone = await event.phone(number);
    const rating = { teamwork: 5, sportsmanship: number + 1, compliment: 'Took turns kindly.' };
    const sheet = tapped(await phone.newSheet(), 'a', 'b', 'undo', 'tie', 'a', 'submit');
    await phone.client.ok(
      'PUT',
      `table/sheets/${sheet.id}`,
      tapped(sheet, { kind: 'rate', side: 'a', rating }),
    );
    if (number < 4) continue;
    const rival = tapped(await phone.newSheet(), 'b', 'b', 'a', 'submit');
    await phone.client.ok('PUT', `table/sheets/${rival.id}`, rival);
    await event.ok('POST', `matches/${rival.matchId}/review`, { sheetId: rival.id });
  }
}

async function playAtDesk(event: TestEvent) {
  await event.publish();
  await event.finishRound();
  const [{ id, revision, a }] = (await event.floor()).matches.filter(({ b }) => b !== null);
  const ending = { kind: 'played', points: { a: 15, b: 25 } };
  await event.ok('POST', `matches/${id}/results`, { revision, ending, reason: 'Recount' });
  await event.ok('POST', 'adjustments', { teamId: a, points: -5, reason: 'Late' });
}

async function finishJuniors(event: TestEvent) {
  const { divisionId, id: teamId } = await event.team('Ants');
  const juniors = (await event.desk()).teams.filter((team) => team.divisionId === divisionId);
  for (const { id, revision, a, result } of (await event.floor()).matches) {
    if (result || !juniors.some((team) => team.id === a)) continue;
    const ending = { kind: 'played', points: { a: 35, b: 5 } };
    await event.ok('POST', `matches/${id}/results`, { revision, ending });
  }
  const { id } = await event.ok('POST', 'awards', { title: 'Best hats', kind: 'special', divisionId });
  await event.ok('PUT', `awards/${id}/winners`, { teamIds: [teamId] });
  await event.ok('POST', 'awards/reveal', { awardIds: [id], revealed: true });
  await (await event.phone(1)).client.ok('PUT', 'table/calls/kept-call', { kind: 'need-adult' });
}
