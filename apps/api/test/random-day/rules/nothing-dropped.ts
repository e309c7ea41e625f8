import { tryEveryView } from '@plunge/event';
import type { RandomDay } from '../day';
import { changedFields, ensure, isOpen, isPublished, type Step } from '../step';

/** The steps that may remove each kind of row. */
const REMOVED_BY = {
  divisions: ['remove division', 'undo'],
  teams: ['remove team', 'roster', 'undo', 'coach removes', 'answer'],
  adjustments: ['undo', 'remove team', 'roster', 'stages'],
  sheets: [],
};

/** Nothing is dropped or damaged unasked. */
export async function nothingDropped(step: Step, day: RandomDay) {
  const { kind, status, before, after, body, answer, phone } = step;
  if (status >= 300) return ensure(changedFields(step).length === 0, 'A refusal changed the event.');
  if (kind === 'restore') return;
  for (const [table, kinds] of Object.entries(REMOVED_BY)) {
    const gone = before[table].all.some(({ id }) => !after[table].get(id));
    ensure(!gone || kinds.includes(kind), `A step of the kind "${kind}" removed one of the ${table}.`);
  }
  ensure(
    before.sheets.all.every(({ id, length }) => after.sheets.get(id).length >= length),
    'A sheet lost entries.',
  );
  if (phone) {
    const stored = JSON.parse(after.sheets.get(answer.storedAs ?? body.id).content).entries;
    ensure(
      body.entries.every(({ id }, index) => stored[index]?.id === id),
      'A sheet was accepted, and is not stored.',
    );
  }
  if (kind === 'copy') {
    const { divisions } = await day.server.organizer.snapshot('desk/{eventId}', { eventId: answer.id });
    ensure(divisions.length === before.divisions.all.length, 'A copy lacks a division.');
  }
}

/** Every screen can be shown, and every match can be played. */
export function staysWhole({ before, after: facts }: Step) {
  if (before === facts) return;
  tryEveryView(facts);
  for (const round of facts.rounds.all) {
    const matches = facts.matches.where('roundId', round.id);
    const teams = matches.flatMap(({ a, b }) => (b === null ? [a] : [a, b]));
    ensure(new Set(teams).size === teams.length, 'A team is in a round twice.');
    ensure(
      teams.every((id) => facts.teams.get(id)),
      'A match has a team that is gone.',
    );
    ensure(
      matches.every((match) => !isOpen(match) || facts.tables.get(match.tableId)),
      'A match has no table.',
    );
  }
  const slots = facts.matches.all
    .filter((match) => match.slot && isPublished(facts, match))
    .map(({ roundId, slot }) => `${facts.rounds.get(roundId).stageId} ${slot.id}`);
  ensure(new Set(slots).size === slots.length, 'A place in a bracket has two matches.');
}
