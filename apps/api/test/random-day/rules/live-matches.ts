import type { Facts } from '@plunge/event';
import type { RandomDay } from '../day';
import { ensure, isCalled, isOpen, type Step } from '../step';

/** For each team and table, the matches that have been called for it and have no result. */
function calledFor(facts: Facts) {
  const ids = new Map<string, string[]>();
  for (const match of facts.matches.all.filter((each) => isOpen(each) && isCalled(facts, each)))
    for (const id of [match.a, match.b, match.tableId]) ids.set(id, [...(ids.get(id) ?? []), match.id]);
  return ids;
}

/** A team is in one live match, and a table has one. Only calling the next wave or round early puts another in line. */
export function liveMatches({ kind, undoes, before, after }: Step) {
  if (kind === 'restore') return;
  const earlier = calledFor(before);
  for (const [id, matchIds] of calledFor(after)) {
    const added = matchIds.filter((matchId) => !earlier.get(id)?.includes(matchId));
    // A phone that takes its result back is mending it, and the teams are not sent to play again.
    const mayQueue = ['publish', 'call', 'sheet'].includes(kind) || undoes?.kind === 'undo';
    ensure(
      matchIds.length === 1 || added.length <= (mayQueue ? 1 : 0),
      `${after.teams.get(id)?.name ?? 'A table'} was given a second match at once.`,
    );
  }
}

/** The clocks that the tables show are true. */
export function trueClocks({ kind, body, status, before, after }: Step, day: RandomDay) {
  if (status >= 300 || (kind !== 'replay' && body?.action !== 'pause-all')) return;
  const shown = after.tables.all
    .flatMap(({ code }) => day.view('table/{code}', { code }).matches)
    .filter(({ result }) => !result);
  for (const { id, clock } of shown) {
    if (kind !== 'replay') ensure(clock.runningSince === null, 'A clock runs on after all were paused.');
    else if (!before.matches.get(id))
      ensure(clock.runningSince === null && clock.spent === 0, 'A replay does not have the full time.');
  }
}

/** A fresh plan fits the event, and the public is shown no time that the desk knows to be wrong. */
export function trueTimes({ kind, status, before, after }: Step, day: RandomDay) {
  if (before === after || after.event.timetable.length === 0) return;
  const { problems, outdatedFrom } = day.view('desk/{eventId}').planning;
  // A lower limit on tables can send matches of the round in play to a new wave. The desk then asks for a plan again.
  const isReseated = before.matches.all.some(
    ({ id, wave }) =>
      (after.matches.get(id)?.wave ?? 0) > wave &&
      before.rounds.get(before.matches.get(id).roundId).publishedAt !== null,
  );
  if (kind === 'plan' && status < 300 && !isReseated)
    ensure(problems.length === 0, `A fresh plan does not fit: ${problems[0]?.message}`);
  ensure(day.view('public/{slug}').outdatedFrom === outdatedFrom, 'The public is shown outdated times.');
}
