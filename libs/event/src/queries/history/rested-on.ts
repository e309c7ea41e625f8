// Whether later steps or later play depend on ("rest on") an action. It looks only at the changed rows, so it covers every kind of action.
import { messageOf, msg } from '@plunge/i18n';
import type { Clock } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import type { Change, Fields } from '../../model/journal';
import type { Match, Round } from '../../model/row-types';
import { CannotUndo, RESTED_ON } from './cannot-undo';
import { rowOf, stepThatChanged, type LaterSteps, type Step } from './later-steps';

const SEAT = ['tableId', 'wave', 'monitorId', 'extraSeconds', 'calledAt', 'ownClock'];

/**
 * The tables that hold a division's play. A round is paired on every field of theirs, new ones included, except those
 * listed: `live` fields say where and when a match is played, and nothing rests on `free` ones.
 */
const PLAY: Record<string, { live?: string[]; free?: string[] } | undefined> = {
  divisions: { free: ['name', 'nameMessage', 'format', 'ownClock', 'cap'] },
  stages: { free: ['roster'] },
  teams: { free: ['name', 'schools', 'players', 'compliment', 'accessNeed', 'heldName'] },
  adjustments: {},
  rounds: { live: ['clock', 'earlierClocks', 'wave', 'calledAt'] },
  matches: { live: SEAT, free: ['ratings', 'paperRatings', 'lowRatingsSeen', 'lateAccepted'] },
};

/** One of the changes that are to be undone. */
interface Undoing {
  facts: Facts;
  later: LaterSteps;
  /** The event's version when it was made. */
  number: number;
  change: Change;
  row: Fields;
  /** Adding or removing a row changes its `id`. */
  fields: string[];
  /** The divisions whose play it changed. */
  divisionIds: unknown[];
  /** It changed who plays, or how they stand. */
  shapesPairing: boolean;
}

type Rule = (undoing: Undoing) => CannotUndo | undefined;

function restedOn(step: Step | undefined): CannotUndo | undefined {
  return step && new CannotUndo(RESTED_ON, step);
}

function first<Item, Found>(
  items: readonly Item[],
  find: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = find(item);
    if (found) return found;
  }
  return undefined;
}

function divisionOf(facts: Facts, row: Partial<Record<'divisionId' | 'stageId' | 'a', unknown>>): unknown {
  return (
    row.divisionId ??
    (facts.stages.get(row.stageId as string) ?? facts.teams.get(row.a as string))?.divisionId
  );
}

/** A round that has been published since rests on all of its division's play, and a draft on what it was paired from. */
const laterRound: Rule = ({ facts, later, divisionIds, shapesPairing }) => {
  const rounds = later
    .rows('rounds')
    .filter(({ was, now }) => divisionIds.includes(divisionOf(facts, now ?? was ?? {})))
    .sort((one, other) => ((one.now ?? one.was)?.number ?? 0) - ((other.now ?? other.was)?.number ?? 0));
  return restedOn(
    first(rounds, ({ was, now, steps }) => {
      if (!was?.publishedAt !== !now?.publishedAt)
        return (now && steps.get('publishedAt')) ?? steps.get('id');
      return shapesPairing && !was ? steps.get('id') : undefined;
    }),
  );
};

/** Letting a bracket stand, or replaying part of it, rests on the results of its other rounds. */
const settledBracket: Rule = ({ facts, later, row, divisionIds, shapesPairing }) => {
  if (!shapesPairing) return undefined;
  const isOurs = (other: object): boolean => divisionIds.includes(divisionOf(facts, other));
  return restedOn(
    first(later.rows('matches'), (match) => {
      const { was } = match;
      const counts =
        was?.slot && was.roundId !== row['roundId'] && facts.rounds.get(was.roundId)?.publishedAt;
      return counts && isOurs(was) ? stepThatChanged(match, ['slot']) : undefined;
    }) ??
      first(later.rows('stages'), (stage) =>
        stage.was?.draw && isOurs(stage.was) ? stepThatChanged(stage, ['draw']) : undefined,
      ),
  );
};

/** A match that has been added or moved since rests on its teams being there, and on its table being in use. */
const laterMatch: Rule = ({ later, change: { table, id }, fields, shapesPairing }) => {
  if (table === 'teams' ? !shapesPairing : table !== 'tables' || !fields.includes('inUse')) return undefined;
  return restedOn(
    first(later.rows('matches'), (match) => {
      const held = (each?: Match): boolean => [each?.a, each?.b, each?.tableId].includes(id);
      return held(match.now) && !held(match.was) ? stepThatChanged(match, ['a', 'b', 'tableId']) : undefined;
    }),
  );
};

function scoredSince({ facts, number }: Undoing, matchId: string): number | undefined {
  const sheet = facts.sheets.where('matchId', matchId).find(({ version }) => version > number);
  return sheet && (facts.tables.get(sheet.tableId)?.number ?? 0);
}

/** Play rests on its round being published, its wave being called and its clock running. */
const playedRound: Rule = (undoing) => {
  const { facts, later, change } = undoing;
  const now = change.table === 'rounds' && facts.rounds.get(change.id);
  if (!now || change.kind !== 'update') return undefined;
  const was = change.before as Partial<Round>;
  const unpublishes = was.publishedAt === null;
  if (!unpublishes && (was.wave ?? now.wave) >= now.wave && was.clock?.runningSince !== null)
    return undefined;
  const isAffected = (match?: Match): boolean =>
    match?.roundId === now.id && (unpublishes || match.wave === now.wave);
  const table = first(facts.matches.where('roundId', now.id).filter(isAffected), ({ id }) =>
    scoredSince(undoing, id),
  );
  if (table !== undefined) {
    if (unpublishes) return new CannotUndo(msg('event-refusals.undo.roundBegun', { table }));
    return new CannotUndo(
      msg(was.wave === undefined ? 'event-refusals.undo.playedOn' : 'event-refusals.undo.waveBegun', {
        table,
      }),
    );
  }
  return restedOn(
    first(later.rows('matches'), (match) =>
      isAffected(match.now ?? match.was) ? stepThatChanged(match, ['result']) : undefined,
    ) ?? stepThatChanged(later.row('rounds', now.id), ['clock', 'wave']),
  );
};

/** Calling a wave rests on the waves before it, and on which matches are in it. */
const laterWave: Rule = ({ later, change, row, fields, shapesPairing }) =>
  change.table === 'matches' && (shapesPairing || fields.includes('wave'))
    ? restedOn(stepThatChanged(later.row('rounds', String(row['roundId'])), ['wave']))
    : undefined;

/** A result rests on where its match was played, and a table's scoring on its match being open and its own clock running. */
const playedMatch: Rule = (undoing) => {
  const { facts, later, change, fields, shapesPairing } = undoing;
  const match = change.table === 'matches' && facts.matches.get(change.id);
  if (!match || change.kind !== 'update') return undefined;
  const stopsClock = (change.before['ownClock'] as Clock | null | undefined)?.runningSince === null;
  const table = (change.after['result'] === null || stopsClock) && scoredSince(undoing, match.id);
  if (table) return new CannotUndo(msg('event-refusals.undo.playedOn', { table }));
  if (shapesPairing || !match.result || !match.tableId || !fields.some((field) => SEAT.includes(field)))
    return undefined;
  return (
    restedOn(stepThatChanged(later.row('matches', match.id), ['result'])) ??
    new CannotUndo(
      msg('event-refusals.undo.finished', { table: facts.tables.get(match.tableId)?.number ?? 0 }),
    )
  );
};

/** An award that has been revealed since rests on who was chosen for it or, if it is a place, on its division's results. */
const revealedAward: Rule = ({ facts, later, number, change, fields, divisionIds, shapesPairing }) =>
  first(facts.awards.where('revealed', true), (award) => {
    const rests =
      award.id === change.id
        ? !fields.includes('revealed') && fields.includes('teamIds')
        : shapesPairing && award.kind === 'place' && divisionIds.includes(award.divisionId);
    if (!rests) return undefined;
    const written = later.row('awards', award.id);
    if (written) return restedOn(stepThatChanged(written, ['revealed']));
    // The ceremony's steps are not in the history.
    return award.version > number
      ? new CannotUndo(msg('event-refusals.undo.revealed', { award: messageOf(award, 'title') }))
      : undefined;
  });

const RULES = [laterRound, settledBracket, laterMatch, playedRound, laterWave, playedMatch, revealedAward];

/** Refuses to undo changes that anything later rests on. */
export function checkNothingRests(
  facts: Facts,
  later: LaterSteps,
  number: number,
  changes: readonly Change[],
): void {
  for (const change of changes) {
    const row = rowOf(facts, change) ?? (change.kind === 'update' ? {} : change.row);
    const fields = change.kind === 'update' ? Object.keys(change.after) : ['id'];
    const play = PLAY[change.table];
    const bearing = play ? fields.filter((field) => !play.free?.includes(field)) : [];
    const divisionIds = [
      change.table === 'divisions' ? change.id : divisionOf(facts, row),
      change.kind === 'update' && change.before['divisionId'],
    ].filter((id) => id && bearing.length > 0);
    const shapesPairing = bearing.some((field) => !play?.live?.includes(field));
    const undoing = { facts, later, number, change, row, fields, divisionIds, shapesPairing };
    const refusal = first(RULES, (rule) => rule(undoing));
    if (refusal) throw refusal;
  }
}
