import type { RandomDay } from '../day';
import { changedFields, ensure, isCalled, isPublished, same, type Step } from '../step';
import { placed } from './sign-up';

/** Undo never rewrites what later steps rest on, and History offers it only where it works. */
export function safeUndo(step: Step) {
  const { kind, status, listed, undoes, before, after } = step;
  if (kind === 'second click') ensure(changedFields(step).length === 0, 'A second click did something.');
  if (kind !== 'undo') return;
  ensure(status < 300 === (listed.state === 'undoable'), `History said "${listed.state}" of this undo.`);
  ensure(listed.state !== 'blocked' || listed.obstacle, 'History does not say what stands in the way.');
  if (status >= 300) return;

  const divisionOf = (round) => before.stages.get(round.stageId).divisionId;
  const publishedSince = before.rounds.all.filter(
    ({ id, publishedAt }) => publishedAt !== null && !undoes.after.rounds.get(id)?.publishedAt,
  );
  for (const match of before.matches.all.filter((each) => isPublished(before, each))) {
    const now = after.matches.get(match.id);
    const round = before.rounds.get(match.roundId);
    const kept = (...fields) => now && fields.every((field) => same(match[field], now[field]));
    if (publishedSince.includes(round)) {
      ensure(
        kept('a', 'b', 'tableId', 'wave', 'result') && isPublished(after, now),
        'An undo changed a round that was published after the action.',
      );
    }
    const then = undoes.after.matches.get(match.id);
    if (
      (match.result || match.progress) &&
      !(same(then?.result, match.result) && same(then?.progress?.games, match.progress?.games))
    ) {
      ensure(kept('a', 'b'), 'An undo took away a match that has been played since.');
      ensure(
        isCalled(after, now) || !isCalled(before, match) || match.result?.kind !== 'played',
        'An undo took back the call of a match that has been played since.',
      );
    }
    if (!match.result || match.result.kind === 'played') continue;
    const goneOn = publishedSince.some((later) => divisionOf(later) === divisionOf(round));
    ensure(!goneOn || !now || now.result, 'An undo opened a match again after play had gone on.');
  }
}

/** A desk never replaces what another desk did unseen. */
export function noUnseenOverwrite(step: Step, day: RandomDay) {
  if (step.desk?.id !== 'second' || step.status >= 300) return;
  const row = (field: string) => field.replace(/\S+$/, '*');
  const unseen = day.steps
    .filter(
      ({ desk, link, before, after }) =>
        (desk?.id === 'first' || link) &&
        after.event.lastAction > Math.max(before.event.lastAction, step.desk.seen),
    )
    .flatMap(changedFields);
  // No desk edits a stage's stored roster. It follows whether the stage is finished.
  // Nor does it edit a school that only its teams imply, or the entries that its action settles.
  const follows = (field: string) => {
    const [table, id, name] = field.split(' ');
    if (table === 'schools')
      return name === 'implied' || (step.before.schools.get(id) ?? step.after.schools.get(id)).implied;
    if (table === 'entries') return !['answer', 'admit', 'unlist'].includes(step.kind);
    return (table === 'stages' && name === 'roster') || placed(step).some((entry) => entry.id === id);
  };
  const overwritten = changedFields(step).filter(
    (field) => !follows(field) && unseen.some((other) => other === field || row(other) === field),
  );
  ensure(overwritten.length === 0, `The second desk replaced what it had not seen: ${overwritten}`);
}
