// An event in the middle of its day, with a row in every table.
import { randomUUID } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { LOGO } from '@plunge/event/testing/pictures';
import type { Client } from './client';
import { coachOf } from './coach';
import { tapped, TestEvent } from './test-event';

/** The table whose rows a field names, where the field's name is not the table's. */
const TABLES: Record<string, string> = {
  entry: 'waitlist',
  match: 'matches',
  pair: 'forbiddenPairs',
  seeding: 'teams',
};

export async function contentsOf(event: Pick<TestEvent, 'id' | 'organizer'>) {
  return JSON.parse(String(gunzipSync(await event.organizer.download(`events/${event.id}/file`))));
}

/** Juniors are playing round 1, and seniors have its draft. Every name and text has `mark` in it. */
export async function fullEvent(organizer: Client, mark: string) {
  const teams = Array.from({ length: 10 }, (_, index) => ({
    name: `${mark} team ${index}`,
    division: `${mark} ${index < 6 ? 'juniors' : 'seniors'}`,
    players: [`${mark} child ${index}`],
    schools: index === 9 ? [`${mark} school`] : [],
  }));
  const event = await TestEvent.create(organizer, teams, `${mark} cup`);
  const desk = await event.desk();
  const teamIds = desk.teams.map(({ id }) => id);
  await event.ok('POST', 'monitors', {
    monitors: [{ name: `${mark} monitor`, schools: [`${mark} school`] }],
  });
  const coach = await coachOf(event, `${mark} school`, { contacts: [{ name: `${mark} coach` }] });
  const entry = { division: `${mark} seniors`, players: [`${mark} child 10`], accessNeed: `${mark} need` };
  await event.ok('PATCH', 'sign-up', { schoolCap: 1 });
  await coach.enter(`${mark} waiting`, entry);
  await event.ok('POST', 'forbidden-pairs', { teamIds: teamIds.slice(0, 2) });
  await event.ok('PUT', `teams/${teamIds[0]}/fixed-table`, { tableId: desk.tables[0].id });
  await event.ok('POST', 'announcements', { text: `${mark} news`, audience: 'monitors' });
  await event.ok('POST', 'projectors', { name: `${mark} projector` });
  await event.ok('PATCH', '', { date: '2027-03-13', place: `${mark} gym`, signer: `${mark} signer` });
  await event.ok('PUT', 'logo', LOGO);
  await event.ok('POST', 'awards', { title: `${mark} award` });
  const { rounds } = await event.nextRounds();
  await event.ok('POST', 'rounds/publish', await event.ok('POST', 'rounds', { rounds: rounds.slice(0, 1) }));
  await event.ok('POST', 'rounds', { rounds: rounds.slice(1) });
  await event.ok('POST', 'adjustments', { teamId: teamIds[0], points: 5, reason: `${mark} reason` });

  const phone = await event.phone(1);
  const rating = { teamwork: 1, compliment: `${mark} compliment` };
  const sheet = tapped(await phone.newSheet(), 'a', 'b', 'submit', { kind: 'rate', side: 'a', rating });
  for (const sent of [sheet, { ...sheet, id: randomUUID(), matchId: randomUUID() }])
    await phone.client.ok('PUT', `table/sheets/${sent.id}`, sent);
  const callId = randomUUID();
  await phone.client.ok('PUT', `table/calls/${callId}`, { kind: 'need-adult', matchId: sheet.matchId });

  await event.ok('POST', 'invitations');
  await coach.enter(`${mark} asking`, entry);

  const season = await organizer.ok('POST', 'seasons', { name: `${mark} season`, eventIds: [event.id] });

  const { tables } = await contentsOf(event);
  const rows: Record<string, { id: string }[]> = {
    ...tables,
    seasons: [season],
    waitlist: tables.entries.filter(({ kind }) => kind === 'waitlist'),
    requests: tables.entries.filter(({ kind }) => kind !== 'waitlist'),
    ...(await event.ok('GET', 'organizers')),
    ...(await event.ok('GET', 'invitations')),
  };
  // Only an award for conduct has evidence to show, so one of those comes first.
  tables.awards.sort((x, y) => Number(y.kind === 'teamwork') - Number(x.kind === 'teamwork'));
  /** What a field such as `teamIds` or `slug` could truly hold. None, for a field that names no row. */
  const idsFor = (field: string): string[] => {
    const thing = field.replace(/Ids?$/, '');
    const single = { event: event.id, slug: event.slug, code: phone.code }[thing];
    return single ? [single] : (rows[TABLES[thing] ?? `${thing}s`] ?? []).map(({ id }) => id);
  };
  return { event, coach, phone, sheet, callId, season, rows, idsFor };
}
