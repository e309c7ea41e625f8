// A final from the day's season, and changes to who goes.
import type { Facts } from '@plunge/event';
import { Database } from '../../src/storage/database/database';
import { TestEvent } from '../support/test-event';
import type { RandomDay } from './day';
import { PLAYER } from './rules/privacy';
import { daysSeason } from './seasons';
import { changedFields, ensure, same } from './step';

const factsOf = (day: RandomDay, { id }) => day.server.server.app.get(Database).facts(id);

/** Makes or updates the final from a random choice. It gives nothing if no team qualifies. */
async function enterTeams(day: RandomDay, seasonId: string) {
  const { organizer } = day.server;
  const path = `seasons/${seasonId}/final`;
  const choice = {
    from: day.pick(['events', 'season']),
    top: day.pick([1, 2, 3, 5]),
    declined: day.facts.teams.all.filter(() => day.chance(0.2)).map(({ id }) => id),
  };
  const { lists } = await organizer.ok('POST', `${path}/preview`, { ...choice, chosen: [] });
  const chosen = lists.flatMap(({ teams, openPlaces }) =>
    teams.flatMap(({ id, status }) => (status === 'tied' ? id : [])).slice(0, openPlaces),
  );
  const { teamIds } = await organizer.ok('POST', `${path}/preview`, { ...choice, chosen });
  const body = { ...choice, chosen, teamIds };
  const step = await day.take({ kind: 'final' }, 'make or update the final', body, () =>
    organizer.send('POST', path, body),
  );
  ensure(changedFields(step).length === 0, 'The final changed its qualifier.');
  if (teamIds.length === 0) {
    ensure(step.answer.key === 'finals.fault.nobody', 'A final with no team was not refused.');
    return undefined;
  }
  ensure(step.status < 300, 'The final was refused as it was previewed.');
  ensure(!choice.declined.some((id) => teamIds.includes(id)), 'A team that declined is in the final.');

  const final = await factsOf(day, step.answer);
  const shown = (facts: Facts, { name, divisionId, players }) =>
    JSON.stringify([name, facts.divisions.get(divisionId).name, players]);
  ensure(
    same(
      final.teams.all.map((team) => shown(final, team)).sort(),
      teamIds.map((id) => shown(day.facts, day.facts.teams.get(id))).sort(),
    ),
    'The final has other teams, divisions or players than those that qualified.',
  );
  for (const { divisionId, settings } of final.stages.where('position', 1)) {
    const own = final.teams.where('divisionId', divisionId);
    const seeds = teamIds.flatMap((id) => own.find(({ qualifiedAs }) => qualifiedAs.teamId === id)?.id ?? []);
    ensure(same(settings.seeding ?? [], seeds), 'The final is not seeded as it was previewed.');
  }
  ensure(final.rounds.all.length === 0, 'The final kept a draft for other teams.');
  return new TestEvent(organizer, final.event.id, final.event.slug);
}

async function checkBadges(day: RandomDay, slug: string, final?: TestEvent) {
  const { text, body } = await day.server.stranger().send('GET', `public/seasons/${slug}`);
  const badges = body.divisions.flatMap(({ teams }) => teams).filter(({ qualified }) => qualified);
  const names = (teams) => teams.map(({ name }) => name).sort();
  ensure(
    same(names(badges), names(final ? (await factsOf(day, final)).teams.all : [])),
    "The badges are not those of the final's teams.",
  );
  const secrets = [PLAYER, ...(final ? [final.id, final.slug] : [])];
  ensure(!secrets.some((secret) => text.includes(secret)), "The season's page gives the final away.");
}

/** The final is deleted at the end, since erasing the day's names would not reach its copy of them. */
export async function makeFinal(day: RandomDay) {
  const { id, slug } = await daysSeason(day);
  const final = await enterTeams(day, id);
  await checkBadges(day, slug, final);
  if (!final) return;

  // A division of one team cannot be paired, so this may be refused.
  if (day.chance(0.5)) await final.send('POST', 'rounds', await final.nextRounds());
  const before = await factsOf(day, final);
  const updated = await enterTeams(day, id);
  ensure(!updated || updated.id === final.id, 'The season has a second final.');
  await checkBadges(day, slug, final);

  const { lastAction } = (await factsOf(day, final)).event;
  if (lastAction !== before.event.lastAction && day.chance(0.5)) {
    await final.ok('POST', `history/${(await final.ok('GET', 'history')).actions[0].id}/undo`);
    const left = changedFields({ before, after: await factsOf(day, final) }).filter((field) =>
      /^(teams|divisions|stages) /.test(field),
    );
    ensure(left.length === 0, `Undoing an update of the final left ${left}.`);
    await checkBadges(day, slug, final);
  }

  await final.ok('PUT', 'archived', { archived: true });
  await day.take({ kind: 'final' }, 'delete the final', undefined, () => final.send('DELETE', ''));
  await checkBadges(day, slug);
}
