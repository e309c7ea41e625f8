import { msg, type Message } from '@plunge/i18n';
import { sameMove } from '@plunge/rules';
import type { Sheet } from './sheet';
import type { Tally } from './tally';

interface Account {
  sheet: Sheet;
  tally: Tally;
}

/** What a rival sheet says that the counted one does not. Nothing, if it agrees or is merely behind. */
export function disagreement(rival: Account, counted: Account): Message | undefined {
  const { games, underWay, submitted } = rival.tally;
  const theirs = counted.tally.games;

  const clash = games.findIndex(
    ({ ruleSet, outcome }, place) => ruleSet !== theirs[place]?.ruleSet || outcome !== theirs[place].outcome,
  );
  if (clash >= theirs.length) return msg('doubts.extraGame', { game: clash + 1 });
  if (clash >= 0) return msg('doubts.disagree', { game: clash + 1 });

  const next = theirs[games.length];
  if (next) {
    if (rival.sheet.entries.some(({ id }) => id === next.endId))
      return msg('doubts.undidGame', { game: games.length + 1 });
    return submitted ? msg('doubts.endedEarly', { game: games.length + 1 }) : undefined;
  }
  if (counted.tally.submitted) return undefined;
  if (submitted) return msg('doubts.otherSubmitted');

  const moves = counted.tally.underWay?.moves ?? [];
  const followed = (underWay?.moves ?? []).every((move, place) => sameMove(move, moves[place] ?? {}));
  return followed ? undefined : msg('doubts.bothScoring', { game: games.length + 1 });
}

/** What a sheet that goes on from the submitted one has done to the result, if anything. */
export function change(later: Account, submitted: Account): Message | undefined {
  const submitId = submitted.sheet.entries.findLast(({ type }) => type === 'submit')?.id;
  if (!submitted.tally.submitted || !later.sheet.entries.some(({ id }) => id === submitId)) return undefined;
  const [was = '', now = ''] = [submitted, later].map(({ tally: { points } }) => `${points.a}–${points.b}`);
  if (!later.tally.submitted) return msg('doubts.takenBack', { was });
  if (was !== now) return msg('doubts.changedScore', { was, now });
  return disagreement(later, submitted) && msg('doubts.changedGames', { was });
}
