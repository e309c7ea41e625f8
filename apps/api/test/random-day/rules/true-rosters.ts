import type { Facts } from '@plunge/event';
import { changedFields, ensure, same, type Step } from '../step';
import { placed } from './sign-up';

const named = (facts: Facts, name: string) => facts.teams.all.find((team) => team.name === name);

/** A revised list does just what its preview showed, or is refused. */
export function trueRosters(step: Step) {
  const { kind, desk, preview, status, before, after } = step;
  if (kind !== 'roster') return;
  const fresh = desk.id === 'first' && before.event.version === preview.after.event.version;
  ensure(!fresh || status < 300, 'A revised list was refused right after its preview.');
  if (status >= 300) return;

  const { teams, missing, effects } = preview.answer;
  const shown = [...teams, ...missing].filter(({ outcome }) => outcome !== 'same' && outcome !== 'kept');
  const fromWaitlist = placed(step);
  for (const { name } of fromWaitlist)
    ensure(effects.join().includes(name), `${name} got a place, and the preview did not say so.`);
  const touched = new Set(
    changedFields(step)
      .map((field) => field.split(' '))
      .filter(([table, id]) => table === 'teams' && !fromWaitlist.some((entry) => entry.id === id))
      .map(([, id]) => (after.teams.get(id) ?? before.teams.get(id)).name),
  );
  ensure(
    same([...touched].sort(), [...new Set(shown.map(({ name }) => name))].sort()),
    `The preview showed [${shown.map(({ name }) => name)}], but the list changed [${[...touched]}].`,
  );
  for (const { name, division } of shown.filter((team) => team.division))
    ensure(
      after.divisions.get(named(after, name).divisionId).name === division,
      `${name} is not in the division that the preview named.`,
    );

  const upset = before.matches.all.some(({ id, result }) => {
    const now = after.matches.get(id);
    return !now || !same(result, now.result);
  });
  ensure(!upset || effects.length > 0, 'A revised list changed a match, and its preview did not say so.');
}
