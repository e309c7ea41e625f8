import { sameMove } from '@plunge/rules';
import type { Sheet } from './sheet';
import type { Tally } from './tally';

interface Account {
  sheet: Sheet;
  tally: Tally;
}

/** What a rival sheet says that the counted one does not. Nothing, if it agrees or is merely behind. */
export function disagreement(rival: Account, counted: Account): string | undefined {
  const { games, underWay, submitted } = rival.tally;
  const theirs = counted.tally.games;

  const clash = games.findIndex(
    ({ ruleSet, outcome }, place) => ruleSet !== theirs[place]?.ruleSet || outcome !== theirs[place].outcome,
  );
  if (clash >= theirs.length) return `Another phone has a game ${clash + 1}, which the counted sheet lacks.`;
  if (clash >= 0) return `Two phones disagree about game ${clash + 1}.`;

  const next = theirs[games.length];
  if (next) {
    if (rival.sheet.entries.some(({ id }) => id === next.endId))
      return `Another phone took back game ${games.length + 1}.`;
    return submitted ? `Another phone ended the match before game ${games.length + 1}.` : undefined;
  }
  if (counted.tally.submitted) return undefined;
  if (submitted) return 'Another phone submitted the match, and the counted sheet is still open.';

  const moves = counted.tally.underWay?.moves ?? [];
  const followed = (underWay?.moves ?? []).every((move, place) => sameMove(move, moves[place] ?? {}));
  return followed ? undefined : `Two phones are both scoring game ${games.length + 1}.`;
}

/** What a sheet that goes on from the submitted one has done to the result, if anything. */
export function change(later: Account, submitted: Account): string | undefined {
  const submitId = submitted.sheet.entries.findLast(({ type }) => type === 'submit')?.id;
  if (!submitted.tally.submitted || !later.sheet.entries.some(({ id }) => id === submitId)) return undefined;
  const [was, now] = [submitted, later].map(({ tally: { points } }) => `${points.a}–${points.b}`);
  if (!later.tally.submitted) return `The result was submitted as ${was}, and a phone has taken it back.`;
  if (was !== now) return `The result was submitted as ${was}, and a phone has changed it to ${now}.`;
  return (
    disagreement(later, submitted) && `The result was submitted as ${was}, and a phone has changed its games.`
  );
}
