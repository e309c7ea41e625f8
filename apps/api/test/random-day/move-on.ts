import type { RandomDay } from './day';
import { someEnding } from './desks';
import { scoreOnPhone } from './phones';
import { isCalled, isOpen, isPublished } from './step';

function enter(day: RandomDay, { id }, ending) {
  const { revision } = day.facts.matches.get(id) ?? {};
  const body = { revision, ending, reason: 'Why' };
  return day.send({ kind: 'result', matchId: id }, 'POST', `matches/${id}/results`, body);
}

/** Teams can be removed or moved until a division has no match to play. */
export function hasTwoTeams({ facts }: RandomDay, stageId: string) {
  return facts.teams.where('divisionId', facts.stages.get(stageId).divisionId).length >= 2;
}

async function score(day: RandomDay, matches, share: number) {
  for (const match of matches) {
    if (!day.chance(share) || !day.facts.matches.get(match.id)) continue;
    if (day.chance(0.4) || !(await scoreOnPhone(day, match))) await enter(day, match, someEnding(day));
  }
}

async function publish(day: RandomDay, stages, drafts) {
  for (const { id, cut } of stages.filter(({ id }) => drafts.some(({ stageId }) => stageId === id))) {
    const [tie] = cut?.ties ?? [];
    if (!tie || day.chance(0.5)) continue;
    const body = { teams: tie.teams, goOn: tie.teams.slice(-tie.byLot.length), method: 'pick' };
    return day.send({ kind: 'tie' }, 'POST', `stages/${id}/ties`, body);
  }
  await day.send({ kind: 'publish' }, 'POST', 'rounds/publish', { roundIds: drafts.map(({ id }) => id) });
  if (day.chance(0.6)) await day.send({ kind: 'clock' }, 'POST', 'clock', { action: 'start' });
}

/**
 * What the desk would offer next, and whether there was anything left to do. An organizer who is `hasty` does not
 * always wait for every result.
 */
export async function moveOn(day: RandomDay, hasty = false) {
  const { facts } = day;
  const stages = day.view('desk/{eventId}').divisions.flatMap((division) => division.stages);
  const open = facts.matches.all.filter((match) => isOpen(match) && isPublished(facts, match));
  const called = open.filter((match) => isCalled(facts, match));
  const waiting = open.filter((match) => !called.includes(match));
  const clashing = stages.find(({ clash }) => clash);
  const [level] = stages.flatMap(({ levelMatches }) => levelMatches);
  const drafts = stages.flatMap(({ id, rounds }) =>
    rounds.filter((round) => !round.published).map((round) => ({ ...round, stageId: id })),
  );
  const next = stages.flatMap(({ id, nextRound }) =>
    nextRound && hasTwoTeams(day, id) ? { stageId: id, number: nextRound.number } : [],
  );

  if (clashing) {
    const body = { key: clashing.clash.key, choice: day.pick(['stand', 'replay']) };
    await day.send({ kind: 'clash' }, 'POST', `stages/${clashing.id}/clash`, body);
  } else if (level) {
    await enter(day, level, { kind: 'played', points: level.points, decider: 'a' });
  } else if (called.length > 0 && !(hasty && day.chance(0.2))) {
    await score(day, called, hasty ? 0.75 : 1);
  } else if (waiting.length > 0) {
    const wave = Math.min(...waiting.map((match) => match.wave));
    const roundIds = [
      ...new Set(waiting.filter((match) => match.wave === wave).map(({ roundId }) => roundId)),
    ];
    await day.send({ kind: 'call' }, 'POST', 'waves', { wave, roundIds });
  } else if (drafts.some(({ stale }) => stale)) {
    const rounds = drafts.map(({ stageId, number }) => ({ stageId, number }));
    const { status } = await day.send({ kind: 'pair' }, 'POST', 'rounds', { rounds, again: true });
    // Its division may have lost so many teams that it cannot be paired.
    if (status === 409)
      await day.send({ kind: 'discard' }, 'DELETE', `rounds/${drafts.find(({ stale }) => stale).id}`);
  } else if (drafts.length > 0) {
    await publish(day, stages, drafts);
  } else if (next.length > 0) {
    for (const rounds of day.chance(0.5) ? [next] : next.map((round) => [round]))
      await day.send({ kind: 'pair' }, 'POST', 'rounds', { rounds });
  } else return false;
  return true;
}
