// What organizers do out of turn: mishaps, corrections and undo, from a desk that is up to date or from one that is not.
import { planRest } from '@plunge/tournament';
import { DIVISIONS, type RandomDay } from './day';
import { PLANS } from './plans';
import { isOpen, isPublished } from './step';

const reason = 'Why';

export function someEnding(day: RandomDay) {
  const played = (a: number, b: number) => ({ kind: 'played', points: { a, b } });
  return day.pick([
    played(30, 10),
    played(10, 30),
    played(30, 10),
    played(15, 25),
    played(40, 0),
    played(20, 20),
    { kind: 'forfeit', absent: day.pick(['a', 'b', 'both']) },
    { kind: 'void' },
  ]);
}

/** A row of each kind. Recent matches come up more often, since most mishaps are about them. */
function someRows(day: RandomDay, facts = day.facts) {
  const latest = facts.matches.all.toSorted((one, other) => other.version - one.version).slice(0, 6);
  const match = day.pick(day.chance(0.6) ? latest : facts.matches.all);
  const opponent = facts.teams.get(day.pick(facts.matches.where('roundId', match?.roundId))?.a);
  return {
    match,
    round: facts.rounds.get(match?.roundId),
    team: (day.chance(0.5) && facts.teams.get(match?.a)) || day.pick(facts.teams.all),
    other: (day.chance(0.6) && opponent) || day.pick(facts.teams.all),
    table: day.pick(facts.tables.all),
    stage: day.pick(facts.stages.all),
  };
}

function someMishap(day: RandomDay, facts = day.facts) {
  const { match, round, team, other, table, stage } = someRows(day, facts);
  const teamIds = [team.id, other.id];
  const division = day.pick(DIVISIONS);
  const roundIds = day.pick([undefined, [round?.id]]);
  const awardIds = day.pick([facts.awards.all, [day.pick(facts.awards.all)]]).map(({ id }) => id);
  return day.pick([
    ['attendance', 'PATCH', `teams/${team.id}`, { status: day.pick(['withdrawn', 'late', 'present']) }],
    ['attendance', 'PATCH', `teams/${team.id}`, { status: 'present' }],
    ['attendance', 'POST', `teams/${team.id}/excuse`, { round: round?.number ?? 1 }],
    ['attendance', 'DELETE', `teams/${team.id}/excuse`],
    ['change division', 'PATCH', `teams/${team.id}`, { division }],
    ['remove team', 'DELETE', `teams/${team.id}`],
    ['add team', 'POST', 'teams', { teams: [{ name: `Late ${day.nextNumber()}`, division }] }],
    ['remove division', 'DELETE', `divisions/${team.divisionId}`],
    ['late match', 'POST', `rounds/${round?.id}/matches`, { teamIds, anyway: true }],
    ['swap', 'POST', `rounds/${round?.id}/swap`, { teamIds }],
    ['discard', 'DELETE', `rounds/${round?.id}`],
    ['pair', 'POST', 'rounds', { rounds: [{ stageId: round?.stageId, number: round?.number }], again: true }],
    ['move', 'POST', `matches/${match?.id}/move`, { tableId: table.id, wave: day.pick([undefined, 1, 2]) }],
    ['call', 'POST', 'waves', { roundIds: [round?.id], wave: (round?.wave ?? 0) + 1 }],
    ['tables', 'PUT', 'table-limit', { limit: day.pick([2, 3, null]) }],
    ['tables', 'PATCH', `tables/${table.id}`, { inUse: day.chance(0.5) }],
    ['tables', 'PUT', `teams/${team.id}/fixed-table`, { tableId: table.id }],
    ['forbid', 'POST', 'forbidden-pairs', { teamIds }],
    ['stages', 'PATCH', `stages/${stage.id}`, { ended: day.chance(0.5) }],
    ['stages', 'PATCH', `stages/${stage.id}`, { plannedRounds: day.pick([1, 4]) }],
    ['stages', 'PUT', `divisions/${team.divisionId}/stages`, { stages: day.pick(PLANS) }],
    ['choose', day.pick(['PUT', 'DELETE']), `stages/${stage.id}/teams/${team.id}`],
    ['own clock', 'PATCH', `divisions/${team.divisionId}`, { ownClock: day.chance(0.7) }],
    ['clock', 'POST', 'clock', { action: day.pick(['start', 'pause', 'resume']), roundIds }],
    ['clock', 'POST', 'clock', { action: day.pick(['pause-all', 'resume-all']) }],
    ['clock', 'POST', 'clock', { action: 'add-time', seconds: day.pick([60, -3600]), roundIds }],
    ['clock', 'POST', 'clock', { action: 'extra-time', matchId: match?.id, seconds: 300 }],
    ['hide', 'PATCH', 'show', { hiddenFromRound: day.pick([1, 2, null]) }],
    ['reveal', 'POST', 'awards/reveal', { awardIds, revealed: true }],
    ['rank top', 'PATCH', '', { rankTop: day.pick([1, 3, null]) }],
    ['listing', 'PATCH', '', { listed: day.chance(0.5) }],
  ]);
}

export function mishap(day: RandomDay) {
  const [kind, method, path, body] = someMishap(day);
  return day.send({ kind }, method, path, body);
}

/** Both teams of a match that has not begun leave, one after the other. */
export async function bothLeave(day: RandomDay) {
  const { matches, rounds, sheets } = day.facts;
  const match = day.pick(
    matches.all.filter(
      (each) => isOpen(each) && isPublished(day.facts, each) && sheets.where('matchId', each.id).length === 0,
    ),
  );
  if (!match) return;
  const leave = (teamId: string, abandoned?) =>
    day.chance(0.5)
      ? day.send({ kind: 'attendance', abandoned }, 'PATCH', `teams/${teamId}`, { status: 'withdrawn' })
      : day.send({ kind: 'attendance', abandoned }, 'POST', `teams/${teamId}/excuse`, {
          round: rounds.get(match.roundId).number,
        });
  if ((await leave(match.a)).status < 300) await leave(match.b, match);
}

/** Plans the rest of the day, as the desk's planner does. */
export function planAgain(day: RandomDay) {
  const tableLimit = day.pick([2, 3, null]);
  const [{ slots }] = planRest(day.view('desk/{eventId}').planning.divisions, {
    ...{ startsAt: Date.now(), endsAt: Infinity, matchesAtOnce: tableLimit ?? Infinity },
    ...{ changeover: 7, breakMinutes: 10, lunchMinutes: 0, ceremonyMinutes: 20 },
  });
  return day.send({ kind: 'plan' }, 'PUT', 'plan', { divisions: [], tableLimit, slots });
}

/** The second desk acts on what it saw some steps ago. */
export function staleMishap(day: RandomDay) {
  const { before } = day.pick(day.steps.slice(-5));
  const [kind, method, path, body] = someMishap(day, before);
  return day.send({ kind, desk: { id: 'second', seen: before.event.lastAction } }, method, path, body);
}

function someCorrection(day: RandomDay) {
  const { match: any, team } = someRows(day);
  const doubted = day.facts.matches.all.filter(({ doubts }) => doubts.length > 0);
  const match = (day.chance(0.4) && day.pick(doubted)) || any;
  if (!match) return undefined;
  const { id, revision } = match;
  const sheetId = day.pick(day.facts.sheets.where('matchId', id))?.id ?? null;
  const ruling = day.pick([{ sheetId }, { sheetId }, { sheetId: null, keepResult: true }]);
  const stray = day.pick(day.facts.sheets.where('matchId', null));
  const [kind, path, body] = day.pick([
    ['result', `matches/${id}/results`, { revision, ending: someEnding(day), reason }],
    ['result', `matches/${id}/results`, { revision, ending: null, reason }],
    ['replay', `matches/${id}/replay`, { revision, reason }],
    ['adjustment', 'adjustments', { teamId: team.id, points: 15, reason }],
    ...(sheetId ? [['review', `matches/${id}/review`, ruling]] : []),
    ...(stray ? [['review', `sheets/${stray.id}/review`, { matchId: day.pick([id, null]) }]] : []),
  ]);
  return { kind, path, body, matchId: kind === 'adjustment' ? undefined : id };
}

/** As the desk does it: a preview, the bracket's question if there is one, and then the save. `meanwhile` may come between. */
export async function correction(day: RandomDay, meanwhile: () => Promise<unknown>) {
  const chosen = someCorrection(day);
  if (!chosen) return;
  const { kind, path, matchId } = chosen;
  let { body } = chosen;
  const ask = () => day.send({ kind: 'preview' }, 'POST', `${path}/preview`, body);
  let asked = await ask();
  if (asked.answer.needsChoice) {
    body = { ...body, bracket: asked.answer.canStand ? day.pick(['stand', 'replay']) : 'replay' };
    asked = await ask();
  }
  if (asked.status !== 200) return;
  if (day.chance(0.25)) await meanwhile();
  await day.send({ kind, matchId, preview: asked }, 'POST', path, { ...body, previewKey: asked.answer.key });
}

/** Tries any action of the day, whether or not History offers it. */
export async function undo(day: RandomDay) {
  const acts = day.steps.filter(({ before, after }) => after.event.lastAction > before.event.lastAction);
  const undoes = day.pick(day.chance(0.5) ? acts.slice(-5) : acts);
  const { lastAction } = undoes.after.event;
  const [listed] = (await day.event.ok('GET', `history?limit=1&before=${lastAction + 1}`)).actions;
  if (listed?.number !== lastAction) return;
  day.log.push(`History has ${lastAction} as ${listed.state}: ${listed.summary}`);
  await day.send({ kind: 'undo', undoes, listed }, 'POST', `history/${listed.id}/undo`);
  if (day.chance(0.3)) await day.send({ kind: 'second click' }, 'POST', `history/${listed.id}/undo`);
}
