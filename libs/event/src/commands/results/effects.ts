import type { Effects } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { isBracket } from '@plunge/tournament';
import { digest } from '../../model/digest';
import type { Facts } from '../../model/facts';
import { sameValue } from '../../model/journal';
import { tablesOf } from '../../queries/play/draw';
import { reopenedMatches } from '../../queries/play/reopened';
import { nameOf } from '../../queries/play/stage-order';
import { bracketEffects } from '../../queries/results/bracket-effects';
import { describeMatch, describeOutcome } from '../../queries/results/match-words';
import type { Corrected } from './correct';

function standingsEffects(before: Facts, after: Facts): Effects['standings'] {
  return before.stages.all
    .filter((stage) => !isBracket(stage))
    .flatMap((stage) => {
      const earlier = new Map(
        tablesOf(before, stage)
          .flat()
          .map(({ team, rank, points }) => [team, { rank, points }]),
      );
      return tablesOf(after, after.stages.get(stage.id) ?? stage)
        .flat()
        .flatMap(({ team, rank, points }) => {
          const was = earlier.get(team);
          if (!was || (was.rank === rank && was.points === points)) return [];
          const where = { stageId: stage.id, ...worded('stage', nameOf(stage)) };
          return { ...where, teamId: team, before: was, after: { rank, points } };
        });
    });
}

/** Which tables are free depends on the bracket choice, so none is named until that is made. */
function matchEffects(before: Facts, after: Facts, needsChoice: boolean): Message[] {
  const decided = after.matches.all.flatMap((match) =>
    match.result && !sameValue(before.matches.get(match.id)?.result, match.result)
      ? describeOutcome(after, match, match.result)
      : [],
  );
  const reopened = reopenedMatches(before, after).flatMap(({ id }) => after.matches.get(id) ?? []);
  const open = reopened.map((row) => {
    const [match, isReplay] = [describeMatch(after, row), !before.matches.get(row.id)];
    if (needsChoice) return msg(isReplay ? 'effects.replayed' : 'effects.reopened', { match });
    const table = after.tables.get(row.tableId)?.number ?? 0;
    return msg(isReplay ? 'effects.replayedAt' : 'effects.reopenedAt', { match, table });
  });
  const discarded = before.rounds
    .where('publishedAt', null)
    .filter(({ id }) => !after.rounds.get(id))
    .map(({ number }) => number);
  return [
    ...decided,
    ...open,
    ...[...new Set(discarded)].map((round) => msg('effects.discarded', { round })),
  ];
}

/** What differs between an event and the same event after a correction. It leaves out live scores, which move with every tap. */
export function effectsOf({ before, after, questions, choice }: Corrected): Effects {
  const needsChoice = questions.size > 0 && !choice;
  const effects = {
    ...worded('matches', matchEffects(before, after, needsChoice)),
    standings: standingsEffects(before, after),
    ...worded('brackets', bracketEffects(before, after, questions, choice)),
    needsChoice,
    canStand: [...questions.values()].every(({ stand }) => stand !== null),
  };
  return { ...effects, key: digest(JSON.stringify(effects)) };
}
