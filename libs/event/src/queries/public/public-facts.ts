import type { EventDetails, ProjectorsView, PublicAward, PublicCeremony, Slot } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Announcement, Match, Projector, Round } from '../../model/row-types';
import { Rows } from '../../model/rows';
import { publicCeremony, revealedAwards } from '../awards/public-awards';
import { detailsOf } from '../details/event-details';
import { outdatedFrom } from '../planning/plan-check';
import { publishedRounds } from '../play/stage-order';
import type { Play, PlayedMatch } from '../play/stage-record';
import { heldTeams } from '../play/held-names';
import { playBefore } from './play-before';

export type Pairing = Pick<
  PlayedMatch,
  'id' | 'toss' | 'tableId' | 'wave' | 'extraSeconds' | 'ownClock' | 'a' | 'b'
>;

/** All that is public of a round whose results are hidden: who sits where, and the clock. */
export type HiddenRound = Pick<
  Round,
  | 'stageId'
  | 'number'
  | 'name'
  | 'nameMessage'
  | 'format'
  | 'clock'
  | 'wave'
  | 'earlierClocks'
  | 'calledAt'
  | 'publishedAt'
> & { pairings: Pairing[] };

/**
 * An event with everything private taken out. `Facts` does not fit this type, so it cannot reach a public view by mistake.
 * As a `Play` it ends where the hidden results begin, so nothing that is worked out from it can reveal them.
 */
export interface PublicFacts extends Play {
  isPublic: true;
  event: {
    /** Only for the digest in a slip. No view gives it, or a match's id. */
    id: string;
    siteAddress: string | null;
    name: string;
    timeZone: string;
    details: EventDetails;
    seed: string;
    timetable: Slot[];
    outdatedFrom: number | null;
    hiddenFromRound: number | null;
    /** No view may give a rank or place below this one, by its number or by an order. */
    rankTop: number | null;
    wifi: ProjectorsView['wifi'];
  };
  hiddenRounds: HiddenRound[];
  tables: Rows<{ id: string; number: number }>;
  announcements: Rows<Announcement>;
  projectors: Rows<Projector>;
  /** Those revealed, in the order of a program, with a place that rests on hidden results as it stood when it was revealed. */
  awards: PublicAward[];
  ceremony: PublicCeremony | null;
}

/**
 * The one place where hidden results, drafts, ratings, table codes, unrevealed awards, held team names and children's names are removed.
 * It runs before anything public is worked out, because filtering afterward would leak through the ranks.
 */
export const publicFacts = memoize(withoutSecrets);

function withoutSecrets(facts: Facts): PublicFacts {
  const { name, timeZone, seed, timetable, hiddenFromRound = null, rankTop = null } = facts.event;
  const play = publishedPlay(facts);
  return {
    ...(hiddenFromRound === null ? play : playBefore(play, hiddenFromRound)),
    isPublic: true,
    event: {
      id: facts.event.id,
      siteAddress: facts.event.siteAddress ?? null,
      name,
      timeZone,
      details: detailsOf(facts.event),
      seed,
      timetable,
      outdatedFrom: outdatedFrom(facts),
      hiddenFromRound,
      rankTop,
      wifi: publicWifi(facts),
    },
    hiddenRounds: hiddenFromRound === null ? [] : roundsFrom(play, hiddenFromRound),
    tables: publicTables(facts.tables),
    announcements: new Rows(facts.announcements.where('audience', 'everyone')),
    projectors: facts.projectors,
    awards: revealedAwards(facts),
    ceremony: publicCeremony(facts),
  };
}

function publicWifi({ event: { wifi, wifiShown } }: Facts): ProjectorsView['wifi'] {
  if (!wifi) return null;
  const password = wifiShown || wifi.password === '' ? wifi.password : null;
  return { name: wifi.name, password, ...(wifi.hidden && { hidden: true }) };
}

// A tap changes one match, so the copies of all the other rows are kept from one version to the next.
const publicTables = memoize(
  ({ all }: Facts['tables']) => new Rows(all.map(({ id, number }) => ({ id, number }))),
);
const publicTeams = memoize(
  ({ all }: Facts['teams']) =>
    new Rows(
      all.map(({ id, divisionId, position, name, schools, status, excusedRound }) => ({
        id,
        divisionId,
        position,
        name,
        schools,
        status,
        excusedRound,
      })),
    ),
);
const publicMatchRow = memoize(
  ({
    id,
    roundId,
    tableId,
    wave,
    extraSeconds,
    ownClock,
    a,
    b,
    toss,
    slot,
    result,
    progress,
  }: Match): PlayedMatch => ({
    ...{ id, roundId, tableId, wave, extraSeconds, ownClock, a, b, toss, slot, result },
    progress: progress && { points: progress.points, games: progress.games },
  }),
);

function withoutHeld(facts: Facts): Facts['teams'] {
  const held = new Set(heldTeams(facts));
  return held.size === 0 ? facts.teams : new Rows(facts.teams.all.filter((team) => !held.has(team)));
}

function publishedPlay(facts: Facts): Play {
  const rounds = new Rows(facts.rounds.all.filter(({ publishedAt }) => publishedAt !== null));
  return {
    event: { seed: facts.event.seed },
    divisions: facts.divisions,
    stages: facts.stages,
    rounds,
    teams: publicTeams(withoutHeld(facts)),
    matches: new Rows(facts.matches.all.filter(({ roundId }) => rounds.get(roundId)).map(publicMatchRow)),
    adjustments: new Rows(
      facts.adjustments.all.map(({ id, stageId, round, teamId, points, at }) => ({
        ...{ id, stageId, round },
        ...{ teamId, points, at },
      })),
    ),
  };
}

/** A bracket keeps only its latest round, since the pairings of two rounds together say who won. */
function roundsFrom(play: Play, first: number): HiddenRound[] {
  return play.stages.all.flatMap((stage) =>
    publishedRounds(play, stage)
      .filter(({ number }) => number >= first)
      .slice(isBracket(stage) ? -1 : 0)
      .map(
        ({
          id,
          stageId,
          number,
          name,
          nameMessage,
          format,
          clock,
          wave,
          earlierClocks,
          calledAt,
          publishedAt,
        }) => ({
          ...{
            stageId,
            number,
            name,
            nameMessage,
            format,
            clock,
            wave,
            earlierClocks,
            calledAt,
            publishedAt,
          },
          pairings: play.matches
            .where('roundId', id)
            .map(({ id, toss, tableId, wave, extraSeconds, ownClock, a, b }) => ({
              id,
              toss,
              tableId,
              wave,
              extraSeconds,
              ownClock,
              a,
              b,
            })),
        }),
      ),
  );
}
