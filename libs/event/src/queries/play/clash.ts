// A clash is a result that no longer fits the bracket matches published after it. Until it is settled, they stand.
import type { Clash } from '@plunge/contracts';
import { allOf, joined, msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { columnName, isBracket, slotsAfter, type FilledSlot } from '@plunge/tournament';
import { digest } from '../../model/digest';
import type { Stage } from '../../model/row-types';
import { reseeded, seedsNow } from './draw';
import { teamName } from './named-team';
import { bracketOf, sentOn } from './stage-bracket';
import { sourceOf } from './stage-order';
import type { Play, PlayedMatch } from './stage-record';

export interface Conflict {
  /** Matches whose result now sends on a team other than the one that went on. */
  overturned: { slot: FilledSlot; match: PlayedMatch }[];
  /** The seeds that the pools now give, if they are not the teams that went on. */
  seeds: string[] | undefined;
  /** The published matches that a replay would take away. */
  affected: { slot: FilledSlot; match: PlayedMatch }[];
}

export function conflictIn(play: Play, stage: Stage): Conflict | undefined {
  if (!isBracket(stage) || !stage.draw) return undefined;
  const { slots, matches } = bracketOf(play, stage);
  const published = (some: readonly FilledSlot[]): Conflict['affected'] =>
    some.flatMap((slot) => {
      const match = matches.get(slot.id);
      return match ? [{ slot, match }] : [];
    });
  const overturned = published(slots).filter(
    ({ slot, match }) =>
      match.result !== null &&
      slot.through !== slot.bout?.winner &&
      match.slot?.standsDespite !== sentOn(play, stage, match),
  );
  const seeds = otherSeeds(play, stage);
  if (overturned.length === 0 && !seeds) return undefined;

  const [was, now] = [stage.draw, seeds ? reseeded(play, stage, stage.draw, seeds) : stage.draw].map(
    (draw) => draw.lineup ?? draw.seeds,
  );
  const moved = slots.filter(({ sources }) =>
    sources.some((from) => 'seed' in from && was?.[from.seed - 1] !== now?.[from.seed - 1]),
  );
  const from = [...moved, ...overturned.map(({ slot }) => slot)].map(({ id }) => id);
  return { overturned, seeds, affected: published([...new Set([...moved, ...slotsAfter(slots, from)])]) };
}

/** Only pools are asked about. A correction to a Swiss round never touches a published pairing. */
function otherSeeds(play: Play, stage: Stage): string[] | undefined {
  const { draw } = stage;
  if (!draw || sourceOf(play, stage)?.kind !== 'round-robin') return undefined;
  const seeds = seedsNow(play, stage, draw.passedOver);
  const known = [draw.seeds, draw.declined ?? []].some((teams) => seeds.every((id) => teams.includes(id)));
  return known || seeds.length !== draw.seeds.length ? undefined : seeds;
}

export function teamList(play: Play, ids: readonly (string | undefined)[]): Message {
  return allOf(ids.flatMap((id) => play.teams.get(id)?.name ?? []));
}

/** Such as "Final (Ants vs. Bees, 30–10)". */
export function matchList(play: Play, slots: readonly FilledSlot[], matches: Conflict['affected']): Message {
  const each = matches.map(({ slot, match: { a, b, result } }) => {
    const values = { round: columnName(slots, slot), one: teamName(play, a), other: teamName(play, b) };
    if (result?.kind === 'played') return msg('stages.playedMatch', { ...values, ...result.points });
    return result ? msg('stages.unplayedMatch', values) : msg('stages.unfinishedMatch', values);
  });
  return joined(each, '; ');
}

export function clashIn(play: Play, stage: Stage): Clash | null {
  const conflict = conflictIn(play, stage);
  if (!conflict) return null;
  const { overturned, seeds, affected } = conflict;
  const { slots } = bracketOf(play, stage);
  const names = (...ids: (string | undefined)[]): Message => teamList(play, ids);
  const drawnSeeds = stage.draw?.seeds ?? [];
  const owed = seeds?.filter((id) => !drawnSeeds.includes(id)) ?? [];
  const kept = [
    ...drawnSeeds.filter((id) => seeds?.includes(id) === false),
    ...overturned.map(({ slot }) => slot.through),
  ];

  const causes = overturned.map(({ slot }) => {
    const values = { round: columnName(slots, slot), teams: names(...slot.teams) };
    return slot.bout?.winner
      ? msg('stages.nowAdvances', { ...values, winner: names(slot.bout.winner) })
      : msg('stages.nowTied', values);
  });
  if (seeds) causes.unshift(msg('stages.poolsNowAdvance', { teams: names(...owed), count: owed.length }));
  const teams = names(...kept);
  const words = {
    ...worded('what', joined([...causes, msg('stages.bracketContinued', { teams })])),
    ...worded('stand', msg('stages.placeStays', { teams })),
    ...worded(
      'replay',
      affected.length === 0
        ? msg('stages.replayChangesNothing')
        : msg('stages.replaySetsAside', { matches: matchList(play, slots, affected) }),
    ),
  };
  const basis = [basisOf(conflict), words];
  return { key: digest(JSON.stringify(basis)), ...words };
}

/** Equal for the same conflict, whatever the later matches have scored meanwhile. */
export function basisOf({ overturned, seeds, affected }: Conflict): string {
  return JSON.stringify([
    seeds,
    overturned.map(({ slot }) => slot.bout),
    affected.map(({ match }) => match.id),
  ]);
}
