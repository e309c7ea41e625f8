import { sheetOf } from '@plunge/event';
import { tally } from '@plunge/scoresheet';
import type { RandomDay } from '../day';
import { ensure, same, type Step } from '../step';

const MAY_CHANGE_RESULTS = ['result', 'replay', 'review', 'clash', 'undo', 'restore'];

/** A submitted result changes only in the open. */
export async function openResults(step: Step, day: RandomDay) {
  const { before, after, phone, kind } = step;
  const changed = before.matches.all.filter(({ id, result }) => {
    const now = after.matches.get(id);
    return result && now && !same(result, now.result);
  });
  for (const match of changed) {
    if (phone) await checkMend(step, day, match);
    else {
      const unplayed = ['attendance', 'roster', 'answer'].includes(kind) && match.result.kind !== 'played';
      ensure(MAY_CHANGE_RESULTS.includes(kind) || unplayed, `A step of the kind "${kind}" changed a result.`);
    }
    ensure(
      kind === 'restore' || after.event.lastAction > before.event.lastAction,
      'A result changed, and History does not show it.',
    );
  }
  if (phone && step.status === 200 && changed.length === 0) checkInReview(step);
}

async function checkMend({ before, phone, matchId }: Step, day: RandomDay, match) {
  ensure(match.id === matchId, 'A sheet changed the result of another match.');
  ensure(match.result.source === 'phone', 'A table changed a result that the desk had entered.');

  // From the step that gave the match this result.
  const since = day.steps.slice(
    day.steps.findLastIndex((step) => !step.before.matches.get(match.id)?.result) + 1,
  );
  const author = [...day.lost, ...day.steps].find(
    ({ status, body, answer }) => status === 200 && (answer.storedAs ?? body?.id) === match.countedSheetId,
  );
  ensure(author?.phone === phone, 'A phone changed a result that another phone had submitted.');
  const undone = (step) => day.steps.some(({ undoes, status }) => undoes === step && status < 300);
  const ruled = since.some(
    (step) =>
      step.kind === 'review' &&
      !same(step.before.matches.get(match.id)?.settled, step.after.matches.get(match.id)?.settled) &&
      !undone(step),
  );
  ensure(!ruled, 'A phone changed a result that the organizer had ruled on.');

  const round = before.rounds.get(match.roundId);
  const stage = day
    .view('desk/{eventId}', {}, before)
    .divisions.flatMap(({ stages }) => stages)
    .find(({ id }) => id === round.stageId);
  ensure(
    stage.state !== 'finished' &&
      !stage.rounds.some(({ number, published }) => published && number > round.number),
    'A phone changed a result after play had gone on.',
  );
  const [{ by }] = (await day.event.ok('GET', 'history?limit=1')).actions;
  ensure(by.startsWith('Table '), 'History does not say that a table changed the result.');
}

/** A new score that does not count must not be dropped in silence. */
function checkInReview({ before, after, body, matchId }: Step) {
  const { result, doubts } = after.matches.get(matchId) ?? {};
  const { submitted, points } = tally(body);
  if (result?.kind !== 'played' || !submitted) return;
  const known = before.sheets.all.map(sheetOf).filter((sheet) => sheet.matchId === matchId);
  if ([result, ...known.map(tally)].some((score) => same(score.points, points))) return;
  const submit = body.entries.findLast(({ type }) => type === 'submit');
  if (known.some(({ entries }) => entries.some(({ id }) => id === submit.id))) return;
  ensure(doubts.length > 0, 'A table submitted another score, and the match is not in review.');
}
