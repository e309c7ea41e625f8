import type { Facts } from '@plunge/event';
import type { RandomDay } from '../day';
import { changedFields, ensure, same, type Step } from '../step';

/** The place of each team in each table of standings, as the desk shows them. */
function places(day: RandomDay, facts: Facts) {
  return new Map(
    facts.divisions.all
      .flatMap(
        ({ id }) =>
          day.view('desk/{eventId}/divisions/{divisionId}/stages', { divisionId: id }, facts).stages,
      )
      .flatMap(({ id, tables }) =>
        tables.flatMap(({ standings }) =>
          standings.map(({ team, rank, points }) => [`${id} ${team}`, `${rank} ${points}`]),
        ),
      ),
  );
}

/** A correction does just what its preview showed, or is refused. */
export function truePreviews(step: Step, day: RandomDay) {
  const { kind, preview, status, before, after } = step;
  if (kind === 'preview') ensure(changedFields(step).length === 0, 'A preview changed the event.');
  if (!preview || kind === 'roster') return;
  const fresh = before.event.version === preview.after.event.version;
  ensure(!fresh || status < 300, 'A correction was refused right after its preview.');
  if (status >= 300) return;

  const [was, now] = [places(day, before), places(day, after)];
  const moved = [...now]
    .filter(([key, place]) => was.has(key) && was.get(key) !== place)
    .map(([key, place]) => `${key}: ${was.get(key)} to ${place}`);
  const shown = preview.answer.standings
    .filter(({ stageId, teamId }) => was.has(`${stageId} ${teamId}`) && now.has(`${stageId} ${teamId}`))
    .map(
      ({ stageId, teamId, before, after }) =>
        `${stageId} ${teamId}: ${before.rank} ${before.points} to ${after.rank} ${after.points}`,
    );
  ensure(
    same(moved.sort(), shown.sort()),
    `The preview showed [${shown}], but the standings moved [${moved}].`,
  );

  const others = before.matches.all.filter(
    ({ id, roundId }) =>
      id !== step.matchId && before.rounds.get(roundId).publishedAt && !after.matches.get(id),
  );
  ensure(
    others.length === 0 || preview.answer.brackets.length + preview.answer.matches.length > 0,
    'A correction took away another match, and its preview did not say so.',
  );
}
