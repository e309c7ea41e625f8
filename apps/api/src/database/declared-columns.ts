// What each column of an event holds. Erasing and copying go by this, and a test fails on a column that is missing here.
import { Membership } from '../access/membership.entity';
import { Award } from '../awards/award.entity';
import { Division } from '../events/division.entity';
import { Event } from '../events/event.entity';
import { Stage } from '../events/stage.entity';
import { Table } from '../events/table.entity';
import { Announcement } from '../floor/announcement.entity';
import { Call } from '../floor/call.entity';
import { Action } from '../history/action.entity';
import { Adjustment } from '../results/adjustment.entity';
import { Revision } from '../results/revision.entity';
import { Match } from '../rounds/match.entity';
import { Round } from '../rounds/round.entity';
import { FixedTable } from '../seating/fixed-table.entity';
import { ForbiddenPair } from '../seating/forbidden-pair.entity';
import { Monitor } from '../seating/monitor.entity';
import { StoredSheet } from '../sheets/stored-sheet.entity';
import { Projector } from '../show/projector.entity';
import { Team } from '../teams/team.entity';

export type Kind =
  /** About a child, or able to hold anything that is. Erasure removes it whole. */
  | 'personal'
  /** Typed by a person, who may have named a child. Erasure takes the names out. */
  | 'free text'
  /** What a team, school, division or the like is called. Erasure leaves it, since results go by it. */
  | 'name'
  /** A copy of a name, as it was at the time. Erasure treats one that is no longer in use as free text. */
  | 'copied name'
  /** The console's own sentence, which may quote a name or free text. Erasure changes only what it quotes. */
  | 'sentence'
  /** The id of a row, or a list of ids. */
  | 'reference'
  /** Numbers, settings and the console's own words. */
  | 'plain';

/** JSON is declared by its fields, and a list by its items. A field that is not named is plain. */
export type Declared = Kind | { readonly [field: string]: Declared };
export type DeclaredRow = Readonly<Record<string, Declared>>;

export type Entity = new () => object;

function table<Row extends object>(
  entity: new () => Row,
  columns: Record<Exclude<keyof Row, 'id' | 'eventId' | 'version'>, Declared>,
): [Entity, DeclaredRow] {
  return [entity, { id: 'reference', eventId: 'reference', version: 'plain', ...columns }];
}

const RATINGS: Declared = { a: { compliment: 'personal' }, b: { compliment: 'personal' } };

export const DECLARED_COLUMNS: ReadonlyMap<Entity, DeclaredRow> = new Map([
  table(Event, {
    stamps: 'plain',
    lastRemoval: 'plain',
    lastAction: 'plain',
    slug: 'plain',
    name: 'name',
    timeZone: 'plain',
    seed: 'plain',
    listed: 'plain',
    archived: 'plain',
    cardsAddress: 'plain',
    wifi: 'plain',
    tablesLimited: 'plain',
    timetable: { title: 'free text', divisionId: 'reference' },
    planning: 'plain',
    hiddenFromRound: 'plain',
    wifiShown: 'plain',
    spreadAwards: 'plain',
    ceremony: 'plain',
    erasedAt: 'plain',
    createdAt: 'plain',
  }),
  table(Membership, { organizerId: 'reference', invited: 'plain' }),
  table(Division, {
    position: 'plain',
    name: 'name',
    format: 'plain',
    scoring: 'plain',
    ownClock: 'plain',
  }),
  table(Stage, {
    divisionId: 'reference',
    position: 'plain',
    kind: 'plain',
    settings: { name: 'name' },
    draw: 'plain',
    choices: 'plain',
    roster: 'plain',
  }),
  table(Team, {
    divisionId: 'reference',
    position: 'plain',
    name: 'name',
    schools: 'name',
    players: 'personal',
    status: 'plain',
    excusedRound: 'plain',
    compliment: 'personal',
  }),
  table(Table, {
    number: 'plain',
    code: 'plain',
    inUse: 'plain',
    connectedAt: 'plain',
    monitorId: 'reference',
  }),
  table(Monitor, { position: 'plain', name: 'name', schools: 'name' }),
  table(ForbiddenPair, { teamId: 'reference', otherTeamId: 'reference' }),
  table(FixedTable, { teamId: 'reference', tableId: 'reference' }),
  table(Round, {
    stageId: 'reference',
    number: 'plain',
    name: 'plain',
    publishedAt: 'plain',
    basis: 'plain',
    lineup: 'plain',
    format: 'plain',
    clock: 'plain',
    wave: 'plain',
    calledAt: 'plain',
    earlierClocks: 'plain',
  }),
  table(Match, {
    roundId: 'reference',
    tableId: 'reference',
    wave: 'plain',
    monitorId: 'reference',
    formerSeats: 'plain',
    a: 'reference',
    b: 'reference',
    toss: 'plain',
    byHand: 'plain',
    slot: 'plain',
    calledAt: 'plain',
    ownClock: 'plain',
    extraSeconds: 'plain',
    lateAccepted: 'plain',
    countedSheetId: 'reference',
    progress: 'plain',
    ratings: RATINGS,
    doubts: 'plain',
    paperRatings: RATINGS,
    lowRatingsSeen: 'plain',
    settled: 'plain',
    submission: { sheetId: 'reference' },
    revision: 'plain',
    result: 'plain',
  }),
  table(StoredSheet, {
    tableId: 'reference',
    matchId: 'reference',
    arrival: 'plain',
    length: 'plain',
    reviewedLength: 'plain',
    secretHash: 'plain',
    content: {
      teams: { a: { name: 'copied name' }, b: { name: 'copied name' } },
      entries: { compliment: 'personal' },
    },
  }),
  table(Revision, {
    matchId: 'reference',
    number: 'plain',
    result: 'plain',
    sheetId: 'reference',
    organizerId: 'reference',
    reason: 'free text',
    at: 'plain',
  }),
  table(Adjustment, {
    stageId: 'reference',
    round: 'plain',
    teamId: 'reference',
    points: 'plain',
    reason: 'free text',
    at: 'plain',
  }),
  table(Call, {
    tableId: 'reference',
    kind: 'plain',
    state: 'plain',
    matchId: 'reference',
    teamId: 'reference',
    at: 'plain',
  }),
  table(Announcement, { text: 'free text', audience: 'plain', at: 'plain' }),
  table(Projector, {
    position: 'plain',
    name: 'name',
    view: 'plain',
    divisionId: 'reference',
    chime: 'plain',
  }),
  table(Award, {
    position: 'plain',
    kind: 'plain',
    title: 'free text',
    divisionId: 'reference',
    place: 'plain',
    teamIds: 'reference',
    revealed: 'plain',
  }),
  table(Action, {
    number: 'plain',
    organizerId: 'reference',
    organizerName: 'name',
    desk: 'plain',
    at: 'plain',
    summary: 'sentence',
    changes: 'personal',
    undone: 'plain',
  }),
]);

export function isReference(entity: Entity, column: string): boolean {
  return DECLARED_COLUMNS.get(entity)?.[column] === 'reference';
}
