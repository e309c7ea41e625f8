import type {
  Announcement,
  DeskMatch,
  DeskStage,
  DeskView,
  FloorView,
  RoundView,
  StandingsView,
} from '@plunge/contracts';
import { decidingGame, SIDES } from '@plunge/rules';
import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Match, Stage } from '../../model/row-types';
import { knownLanguage, knownTranslations } from '../../model/stored-language';
import { ratingAlerts } from '../awards/rating-alerts';
import { detailsOf } from '../details/event-details';
import { deskPlanning } from '../planning/plan-check';
import { checkRound } from '../play/broken-rules';
import { draftPoints } from '../play/drafts';
import { latestStandings } from '../play/draw';
import { matchesInLine } from '../play/live-matches';
import { matchTitle } from '../play/match-title';
import { outsidersOf } from '../play/outsiders';
import { currentRounds, isUnfinished } from '../play/stage-record';
import { latestCall } from '../play/waves';
import { straysToReview } from '../results/strays';
import { stageSummary } from './desk-stage';
import { sheetAddresses } from './table-addresses';

export function announcementsOf(facts: Facts): Announcement[] {
  return facts.announcements.all
    .map(({ id, text, translations, audience, at }) => ({
      id,
      text,
      translations: knownTranslations(translations),
      audience,
      at,
    }))
    .reverse();
}

export function deskView(facts: Facts): DeskView {
  const { id, slug, name, timeZone, listed, archived, cardsAddress, wifi, tablesLimited, timetable } =
    facts.event;
  const phoneTest = facts.event.phoneTest ?? null;
  return {
    event: {
      ...{ id, slug, name, timeZone, listed, archived, cardsAddress, wifi, phoneTest, tablesLimited },
      ...detailsOf(facts.event),
      rankTop: facts.event.rankTop ?? null,
      siteAddress: facts.event.siteAddress ?? null,
      signer: facts.event.signer ?? null,
      printLanguage: knownLanguage(facts.event.printLanguage),
    },
    lastAction: facts.event.lastAction,
    divisions: facts.divisions.all.map(({ id, name, nameMessage, format, scoring, ownClock }) => ({
      id,
      name,
      ...(nameMessage && { nameMessage }),
      format,
      scoring,
      ownClock,
      stages: facts.stages.where('divisionId', id).map((stage) => deskStage(facts, stage)),
      outsiders: outsidersOf(facts, id),
    })),
    teams: facts.teams.all.map(
      ({ id, divisionId, name, schools, players, status, excusedRound = null, accessNeed }) => ({
        id,
        divisionId,
        name,
        schools,
        players,
        status,
        excusedRound,
        ...(accessNeed && { accessNeed }),
      }),
    ),
    tables: facts.tables.all.map((table) => {
      const { id, number, code, inUse, monitorId } = table;
      return { id, number, code, inUse, monitorId, addresses: sheetAddresses(facts, table) };
    }),
    monitors: facts.monitors.all.map(({ id, name, schools }) => ({ id, name, schools })),
    forbiddenPairs: facts.forbiddenPairs.all.map(({ id, teamId, otherTeamId }) => ({
      id,
      teamIds: [teamId, otherTeamId],
    })),
    fixedTables: facts.fixedTables.all.map(({ teamId, tableId }) => ({ teamId, tableId })),
    timetable,
    planning: deskPlanning(facts),
    announcements: announcementsOf(facts),
  };
}

function deskStage(facts: Facts, stage: Stage): DeskStage {
  return {
    ...stageSummary(facts, stage),
    rounds: facts.rounds.where('stageId', stage.id).map((round) => ({
      id: round.id,
      number: round.number,
      name: round.name ?? null,
      nameMessage: round.nameMessage ?? null,
      decidingGame: decidingGame(round.format) !== undefined,
      published: round.publishedAt !== null,
      calledAt: latestCall(round),
      clock: round.clock,
      target: round.format.ending.kind === 'race' ? round.format.ending.target : null,
      wave: round.wave,
      earlierClocks: round.earlierClocks.map(({ wave, clock }) => ({ wave, clock })),
      format: round.format,
      ...checkRound(facts, stage, round),
    })),
  };
}

function deskMatches(facts: Facts, matches: readonly Match[]): DeskMatch[] {
  const tableNumber = ({ tableId }: Match): number =>
    facts.tables.get(tableId)?.number ?? Number.MAX_SAFE_INTEGER;
  const inLine = new Set(matchesInLine(facts).map(({ id }) => id));
  const titles = new Map(matches.map((match) => [match.id, matchTitle(facts, match)]));
  return matches
    .toSorted((one, other) => one.wave - other.wave || tableNumber(one) - tableNumber(other))
    .map(
      ({
        id,
        roundId,
        tableId,
        wave,
        monitorId,
        a,
        b,
        toss,
        progress,
        result,
        revision,
        doubts,
        ratings,
        ownClock = null,
        extraSeconds,
        lateAccepted,
      }) => ({
        ...{ id, roundId, tableId, wave, monitorId, a, b, toss, progress, result, revision, doubts },
        ...{ ownClock, extraSeconds, lateAccepted },
        inLine: inLine.has(id),
        ...titles.get(id),
        rated: SIDES.some(
          (side) => (ratings?.[side].teamwork ?? ratings?.[side].sportsmanship) !== undefined,
        ),
      }),
    );
}

export function floorView(facts: Facts): FloorView {
  const shown = new Set(
    [...currentRounds(facts), ...facts.rounds.where('publishedAt', null)].map(({ id }) => id),
  );
  return {
    matches: deskMatches(
      facts,
      facts.matches.all.filter(
        (match) => shown.has(match.roundId) || isUnfinished(match) || match.doubts.length > 0,
      ),
    ),
    calls: facts.calls.all
      .filter(({ state }) => state !== 'done')
      .map(({ id, tableId, kind, state, matchId, teamId, at }) => ({
        id,
        tableId,
        kind,
        state,
        matchId,
        teamId,
        at,
      })),
    strays: straysToReview(facts),
    ratings: ratingAlerts(facts),
  };
}

export function roundView(facts: Facts, roundId: string): RoundView {
  const { id, format } = found(facts.rounds.get(roundId), 'round');
  return { format, matches: deskMatches(facts, facts.matches.where('roundId', id)) };
}

export function standingsView(facts: Facts): StandingsView {
  return {
    draftPoints: draftPoints(facts),
    adjustments: facts.adjustments.all.map(({ id, stageId, teamId, points, reason, reasonMessage }) => ({
      id,
      stageId,
      teamId,
      points,
      reason,
      ...(reasonMessage && { reasonMessage }),
    })),
    divisions: facts.divisions.all.map(({ id }) => ({
      divisionId: id,
      standings: latestStandings(facts, id),
    })),
  };
}
