// What is done to many teams in one step: a revised list, and a selection.
import type { Facts } from '@plunge/event';
import { DIVISIONS, type RandomDay } from './day';
import { CONTACT } from './rules/sign-up';

/** Either desk, and the event as that desk last saw it. */
function someDesk(day: RandomDay) {
  if (day.chance(0.7)) return { facts: day.facts };
  const { before } = day.pick(day.steps.slice(-5));
  return { facts: before, desk: { id: 'second', seen: before.event.lastAction } };
}

/** A school's file still has the players that the event has erased. */
function revisedList(day: RandomDay, facts: Facts) {
  const firstListed = day.steps[0].before.teams;
  const erased = facts.teams.all.every(({ players }) => players.length === 0) || day.facts.event.erasedAt;
  const rows = facts.teams.all
    .filter(({ id }) => day.chance(0.92) && (!erased || day.facts.teams.get(id)))
    .map(({ id, name, schools, players, divisionId }) => {
      const row = erased
        ? { ...day.facts.teams.get(id), players: firstListed.get(id)?.players ?? [] }
        : { name, schools, players };
      const changes = [
        { status: day.pick(['withdrawn', 'present', 'late']) },
        { division: day.pick(DIVISIONS) },
        { coaches: [{ name: `${CONTACT} ${day.nextNumber()}` }] },
        { players: [...row.players, `Reserve ${day.nextNumber()}`] },
        ...(erased ? [] : [{ name: `Renamed ${day.nextNumber()}` }, { schools: ['School 9'] }]),
      ];
      return {
        ...{ name: row.name, schools: row.schools, players: row.players },
        division: facts.divisions.get(divisionId).name,
        ...(day.chance(0.25) && day.pick(changes)),
      };
    });
  return day.chance(0.4) || rows.length === 0 ? [...rows, { name: `Late ${day.nextNumber()}` }] : rows;
}

/** As the desk does it: a preview, and then the save. `meanwhile` may come between. */
export async function reviseRoster(day: RandomDay, meanwhile: () => Promise<unknown>) {
  const { facts, desk } = someDesk(day);
  const body = { teams: revisedList(day, facts), missing: day.pick(['keep', 'remove']) };
  const shown = await day.send({ kind: 'preview', desk }, 'POST', 'roster/preview', body);
  if (shown.status >= 300) return;
  if (day.chance(0.3)) await meanwhile();
  const previewKey = shown.answer.key;
  await day.send({ kind: 'roster', desk, preview: shown }, 'POST', 'roster', { ...body, previewKey });
}

export function changeSelected(day: RandomDay) {
  const { facts, desk } = someDesk(day);
  // The latest teams come up more often, since only a team that has not played can be moved or removed.
  const among = day.chance(0.5) ? facts.teams.all.slice(-2) : facts.teams.all;
  const teamIds = [1, 2, 3].map(() => day.pick(among).id);
  const [kind, path, more] = day.pick([
    ['attendance', 'check-in', { status: 'present' }],
    ['change division', 'teams/move', { division: day.pick(DIVISIONS) }],
    ['remove team', 'teams/remove', {}],
  ]);
  return day.send({ kind, desk }, 'POST', path, { teamIds, ...more });
}
