// Not translated: it declares tables, and has no text.
// The tables that hold events. Each column says what it holds, which is what erasing and copying go by.
import type {
  Action,
  Adjustment,
  Announcement,
  Award,
  Call,
  Division,
  Entry,
  Event,
  FixedTable,
  ForbiddenPair,
  Logo,
  Match,
  Membership,
  Monitor,
  Projector,
  Revision,
  Round,
  School,
  Stage,
  StoredSheet,
  Table,
  Team,
} from '@plunge/event';
import {
  boolean,
  eventTable,
  integer,
  json,
  nullable,
  primary,
  table,
  text,
  time,
  type Declared,
} from './columns';

const RATINGS: Declared = { a: { compliment: 'personal' }, b: { compliment: 'personal' } };

export const EventEntity = table<Event>(
  'events',
  {
    id: primary(text('reference')),
    version: integer('plain'),
    stamps: nullable(text('plain')),
    lastRemoval: integer('plain'),
    lastAction: integer('plain'),
    slug: text('plain'),
    name: text('name'),
    timeZone: text('plain'),
    date: nullable(text('plain')),
    place: nullable(text('name')),
    contact: nullable(text('free text')),
    description: nullable(text('free text')),
    signer: nullable(text('name')),
    logoId: nullable(text('reference')),
    seed: text('plain'),
    listed: boolean('plain'),
    archived: boolean('plain'),
    cardsAddress: nullable(text('plain')),
    siteAddress: nullable(text('plain')),
    wifi: nullable(json('plain')),
    phoneTest: nullable(json('plain')),
    tablesLimited: boolean('plain'),
    timetable: json({ title: 'free text', divisionId: 'reference' }),
    planning: nullable(json('plain')),
    hiddenFromRound: nullable(integer('plain')),
    rankTop: nullable(integer('plain')),
    wifiShown: nullable(boolean('plain')),
    printLanguage: nullable(text('plain')),
    spreadAwards: boolean('plain'),
    ceremony: nullable(json('plain')),
    deadline: nullable(time('plain')),
    schoolCap: nullable(integer('plain')),
    signUpSeen: nullable(integer('plain')),
    // These name other events, so a copy must not give them new ids as it does references.
    meeting: nullable(json('plain')),
    finalOf: nullable(text('plain')),
    finalChoice: nullable(json('plain')),
    erasedAt: nullable(time('plain')),
    createdAt: time('plain'),
  },
  [{ columns: ['slug'], unique: true }],
);

export const LogoEntity = eventTable<Logo>('logos', { base64: text('plain') });

export const MembershipEntity = eventTable<Membership>(
  'memberships',
  {
    organizerId: text('reference'),
    invited: nullable(boolean('plain')),
  },
  [{ columns: ['organizerId', 'eventId'], unique: true }],
);

export const DivisionEntity = eventTable<Division>('divisions', {
  position: integer('plain'),
  name: text('name'),
  nameMessage: nullable(json('plain')),
  format: json('plain'),
  scoring: json('plain'),
  ownClock: boolean('plain'),
  cap: nullable(integer('plain')),
});

export const StageEntity = eventTable<Stage>('stages', {
  divisionId: text('reference'),
  position: integer('plain'),
  kind: text('plain'),
  settings: json({ name: 'name' }),
  draw: nullable(json('plain')),
  choices: nullable(json('plain')),
  roster: nullable(json('plain')),
});

export const TeamEntity = eventTable<Team>('teams', {
  divisionId: text('reference'),
  position: integer('plain'),
  name: text('name'),
  schools: json('name'),
  players: json('personal'),
  status: text('plain'),
  excusedRound: nullable(integer('plain')),
  compliment: nullable(text('personal')),
  accessNeed: nullable(text('personal')),
  heldName: nullable(text('copied name')),
  earlierOpponents: nullable(json({ teamId: 'reference' })),
  qualifiedAs: nullable(json('plain')),
});

export const SchoolEntity = eventTable<School>('schools', {
  name: text('name'),
  contacts: nullable(json('personal')),
  language: nullable(text('plain')),
  cap: nullable(integer('plain')),
  implied: nullable(boolean('plain')),
  answeredAt: nullable(time('plain')),
  lastAction: nullable(integer('plain')),
});

export const EntryEntity = eventTable<Entry>('entries', {
  position: integer('plain'),
  schoolId: text('reference'),
  kind: text('plain'),
  state: text('plain'),
  teamId: nullable(text('reference')),
  basis: nullable(text('personal')),
  teamName: text('copied name'),
  name: nullable(text('copied name')),
  players: nullable(json('personal')),
  divisionId: nullable(text('reference')),
  accessNeed: nullable(text('personal')),
  at: time('plain'),
});

export const TableEntity = eventTable<Table>(
  'tables',
  {
    number: integer('plain'),
    code: text('plain'),
    inUse: boolean('plain'),
    connectedAt: nullable(time('plain')),
    addresses: nullable(json('plain')),
    earlierIds: nullable(json('plain')),
    monitorId: nullable(text('reference')),
  },
  [{ columns: ['code'], unique: true }],
);

export const MonitorEntity = eventTable<Monitor>('monitors', {
  position: integer('plain'),
  name: text('name'),
  schools: json('name'),
});

export const ForbiddenPairEntity = eventTable<ForbiddenPair>('forbiddenPairs', {
  teamId: text('reference'),
  otherTeamId: text('reference'),
});

export const FixedTableEntity = eventTable<FixedTable>('fixedTables', {
  teamId: text('reference'),
  tableId: text('reference'),
});

export const RoundEntity = eventTable<Round>(
  'rounds',
  {
    stageId: text('reference'),
    number: integer('plain'),
    name: nullable(text('plain')),
    nameMessage: nullable(json('plain')),
    publishedAt: nullable(time('plain')),
    basis: text('plain'),
    lineup: nullable(json('plain')),
    format: json('plain'),
    clock: json('plain'),
    wave: integer('plain'),
    calledAt: nullable(time('plain')),
    earlierClocks: json('plain'),
  },
  [{ columns: ['stageId', 'number'], unique: true }],
);

export const MatchEntity = eventTable<Match>('matches', {
  roundId: text('reference'),
  tableId: nullable(text('reference')),
  wave: integer('plain'),
  monitorId: nullable(text('reference')),
  formerSeats: json('plain'),
  a: text('reference'),
  b: nullable(text('reference')),
  toss: text('plain'),
  byHand: boolean('plain'),
  slot: nullable(json('plain')),
  calledAt: nullable(time('plain')),
  ownClock: nullable(json('plain')),
  extraSeconds: integer('plain'),
  lateAccepted: boolean('plain'),
  countedSheetId: nullable(text('reference')),
  progress: nullable(json('plain')),
  ratings: nullable(json(RATINGS)),
  doubts: json('plain'),
  paperRatings: nullable(json(RATINGS)),
  lowRatingsSeen: nullable(json('plain')),
  settled: nullable(json('plain')),
  submission: nullable(json({ sheetId: 'reference' })),
  revision: integer('plain'),
  result: nullable(json('plain')),
});

export const StoredSheetEntity = eventTable<StoredSheet>(
  'sheets',
  {
    tableId: text('reference'),
    matchId: nullable(text('reference')),
    arrival: integer('plain'),
    length: integer('plain'),
    reviewedLength: integer('plain'),
    secretHash: nullable(text('plain')),
    content: text({
      teams: { a: { name: 'copied name' }, b: { name: 'copied name' } },
      entries: { compliment: 'personal' },
    }),
  },
  [{ columns: ['matchId'] }],
);

export const RevisionEntity = eventTable<Revision>(
  'revisions',
  {
    matchId: text('reference'),
    number: integer('plain'),
    result: nullable(json('plain')),
    sheetId: nullable(text('reference')),
    organizerId: nullable(text('reference')),
    reason: nullable(text('free text')),
    reasonMessage: nullable(json('plain')),
    at: time('plain'),
  },
  [{ columns: ['matchId', 'number'], unique: true }],
);

export const AdjustmentEntity = eventTable<Adjustment>('adjustments', {
  stageId: text('reference'),
  round: integer('plain'),
  teamId: text('reference'),
  points: integer('plain'),
  reason: text('free text'),
  reasonMessage: nullable(json('plain')),
  at: time('plain'),
});

export const CallEntity = eventTable<Call>('calls', {
  tableId: text('reference'),
  kind: text('plain'),
  state: text('plain'),
  matchId: nullable(text('reference')),
  teamId: nullable(text('reference')),
  at: time('plain'),
});

export const AnnouncementEntity = eventTable<Announcement>('announcements', {
  text: text('free text'),
  translations: nullable(json('free text')),
  audience: text('plain'),
  at: time('plain'),
});

export const ProjectorEntity = eventTable<Projector>('projectors', {
  position: integer('plain'),
  name: text('name'),
  view: text('plain'),
  divisionId: nullable(text('reference')),
  chime: boolean('plain'),
  language: nullable(text('plain')),
});

export const AwardEntity = eventTable<Award>('awards', {
  position: integer('plain'),
  kind: text('plain'),
  title: text('free text'),
  titleMessage: nullable(json('plain')),
  divisionId: nullable(text('reference')),
  place: nullable(integer('plain')),
  teamIds: json('reference'),
  revealed: boolean('plain'),
});

export const ActionEntity = eventTable<Action>(
  'actions',
  {
    number: integer('plain'),
    organizerId: text('reference'),
    organizerName: text('name'),
    desk: nullable(text('plain')),
    at: time('plain'),
    summary: text('sentence'),
    summaryMessage: nullable(json('plain')),
    changes: nullable(json('personal')),
    undone: boolean('plain'),
  },
  [{ columns: ['eventId', 'number'], unique: true }],
);
