import type { Facts } from '@plunge/event';
import type { RandomDay } from '../day';
import { ensure, isPublished, type Step } from '../step';

function publishedMatches(facts: Facts, stageId: string) {
  return facts.rounds
    .where('stageId', stageId)
    .flatMap(({ id }) => facts.matches.where('roundId', id))
    .filter((match) => isPublished(facts, match));
}

/** Who goes on is fair. */
export async function fairCut(step: Step, day: RandomDay) {
  const { before, after, kind } = step;
  if (step.abandoned && step.status < 300) noWinForAbsent(step);
  if (kind !== 'publish') return;
  for (const stage of after.stages.all) {
    const opening = publishedMatches(after, stage.id);
    const { takes } = stage.settings;
    if (!takes?.count || opening.length === 0 || publishedMatches(before, stage.id).length > 0) continue;
    const source = after.stages.where('divisionId', stage.divisionId)[stage.position - 2];
    const played = publishedMatches(after, source.id)
      .filter(({ result }) => result?.kind === 'played')
      .flatMap(({ a, b }) => [a, b]);
    const { seeds } = stage.draw;
    ensure(
      seeds.every((id) => played.includes(id) || stage.choices?.admitted?.includes(id)),
      'A team that has played no match went on without being chosen.',
    );

    const params = { divisionId: stage.divisionId };
    const { tables } = day
      .view('desk/{eventId}/divisions/{divisionId}/stages', params, before)
      .stages.find(({ id }) => id === source.id);
    const pools = tables.map(({ standings }) =>
      standings.filter(({ team, withdrawn }) => !withdrawn && played.includes(team)),
    );
    const leftOut = pools.flatMap((rows) =>
      rows.filter(
        ({ team, rank }) =>
          !seeds.includes(team) && rows.some((row) => row.rank === rank && seeds.includes(row.team)),
      ),
    );
    const asked = (stage.choices?.ties ?? []).flatMap(({ teams }) => teams);
    ensure(
      leftOut.every(({ team }) => asked.includes(team)),
      'A lot left a team out, with no word of it.',
    );

    const poolOf = (id) => pools.findIndex((rows) => rows.some(({ team }) => team === id));
    const swapped = day.steps.some(
      (earlier) => earlier.kind === 'swap' && earlier.status < 300 && changesStage(earlier, stage.id),
    );
    if (
      takes.kind === 'top-of-pools' &&
      pools.length === 2 &&
      seeds.length === 4 &&
      !swapped &&
      !stage.choices?.admitted?.length
    )
      ensure(
        opening.every(({ a, b }) => poolOf(a) !== poolOf(b)),
        'Pool-mates meet in the first round.',
      );
  }
}

function changesStage({ before, after }: Step, stageId: string) {
  return after.rounds
    .where('stageId', stageId)
    .some(({ id }) =>
      after.matches.where('roundId', id).some((match) => before.matches.get(match.id) !== match),
    );
}

/** When both teams of a match leave in turn, the second does not keep the win that the first one's leaving gave it. */
function noWinForAbsent({ after, abandoned: { roundId, a, b } }: Step) {
  const won = after.matches
    .where('roundId', roundId)
    .filter((match) => match.a === a || match.a === b)
    .some(({ b, result }) => b === null || (result?.kind === 'forfeit' && result.absent !== 'both'));
  ensure(!won, 'Both teams of a match left, and one of them has a win.');
}
