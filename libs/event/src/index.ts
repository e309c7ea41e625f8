export { act } from './commands/act';
export {
  addAward,
  chooseWinners,
  removeAward,
  renameAward,
  revealAwards,
  setPlaces,
  setSpread,
} from './commands/awards/awards';
export { breakOffCeremony, endCeremony, goToCeremonyStep } from './commands/awards/ceremony';
export { conductAwards, placeAwards } from './commands/awards/default-awards';
export { approveCompliments, dismissLowRating, enterPaperRatings } from './commands/awards/ratings';
export { changeEveryClock } from './commands/clock/every-clock';
export { acceptLateEntry, workClock } from './commands/clock/work-clock';
export { listHistory } from './commands/history/list-history';
export { undo } from './commands/history/undo';
export { applyPlan, setTimetable } from './commands/planning/plan';
export { addTables } from './commands/play/add-tables';
export { admit, answerTie, takeAdmissionBack } from './commands/play/cut-choices';
export { jobsFor, saveDrafts, swissInputs } from './commands/play/draft-rounds';
export { addMonitors, editMonitor, removeMonitor } from './commands/play/monitors';
export { newMatch } from './commands/play/new-match';
export { allowPair, fixTable, forbidPair } from './commands/play/requests';
export { discardDraft, publishRounds, swapTeams } from './commands/play/rounds';
export { callWave, moveMatch, seatAgain } from './commands/play/seating';
export { setStages } from './commands/play/set-stages';
export { settleSeenClash } from './commands/play/settle-clash';
export { changeStage } from './commands/play/stages';
export { changeTable, setTableLimit } from './commands/play/tables-in-use';
export { addSpareTables, replaceTableCode } from './commands/play/tables';
export { adjustPoints, enterResult, replayMatch } from './commands/results/corrections';
export { settleReview, settleStray } from './commands/results/rulings';
export { previewCorrection, previewResult, saveCorrection } from './commands/results/save-correction';
export { endedPhoneTest, notePhoneArrival, startPhoneTest } from './commands/reaching/phone-test';
export { forgetOldAddresses, noteTableAddress } from './commands/reaching/table-addresses';
export { changeEvent, setArchived } from './commands/settings/change-event';
export { logoRefusal, removeLogo, setLogo } from './commands/settings/logo';
export { newEvent, setUpEvent } from './commands/settings/new-event';
export { atLink } from './commands/settings/public-link';
export { SheetBatch } from './commands/sheets/sheet-batch';
export { takeScan } from './commands/sheets/take-scan';
export { takeSheets, type SentSheet, type SheetAnswers } from './commands/sheets/take-sheets';
export { announce, takeAnnouncementDown } from './commands/show/announcements';
export { answerCall, callForHelp, takeCallBack } from './commands/show/calls';
export { addProjector, changeShow, removeProjector, steerProjector } from './commands/show/show';
export { addVolunteer, checkInOwnTeams, confirmEntry, removeVolunteer } from './commands/sign-up/coach-day';
export { dropRequest } from './commands/sign-up/coach-requests';
export { editOwnTeam, enterTeam, withdrawOwnTeam } from './commands/sign-up/coach-teams';
export {
  admitWaitlisted,
  answerRequest,
  changeSignUp,
  markChangesSeen,
  publishTeamList,
  removeWaitlisted,
} from './commands/sign-up/desk';
export { addSchools, changeSchool, removeSchool } from './commands/sign-up/schools';
export { excuse, takeExcuseBack } from './commands/teams/absences';
export { checkIn, closeCheckIn } from './commands/teams/check-in';
export { addDivision, changeDivision, removeDivision } from './commands/teams/divisions';
export { copyDivisions } from './commands/teams/copy-divisions';
export { enterFinalists, hasPlay, type FinalEntry } from './commands/teams/finalists';
export { addLateMatch } from './commands/teams/late-match';
export { keepSchool } from './commands/teams/school-rows';
export {
  addTeams,
  changeTeam,
  moveTeams,
  previewRosterUpdate,
  removeChosenTeams,
  saveRosterUpdate,
} from './commands/teams/teams';
export type { Actor } from './model/actor';
export { emptyFacts, FACT_TABLES, type Facts, type RowOf, type TableName } from './model/facts';
export { Journal, sameValue, type Change, type Fields } from './model/journal';
export { found, Refusal } from './model/refusal';
export type { RowReader, RowStore } from './model/row-store';
export type { Action, Membership } from './model/organizer-rows';
export type {
  Adjustment,
  Announcement,
  Award,
  Call,
  Division,
  Draw,
  Event,
  EventRow,
  FixedTable,
  ForbiddenPair,
  Logo,
  Match,
  Monitor,
  NewRow,
  Projector,
  Revision,
  Round,
  Stage,
  StageSettings,
  Table,
  Team,
} from './model/row-types';
export { Rows } from './model/rows';
export type { Entry, School } from './model/sign-up-rows';
export { secretSlugFor, slugFor, slugOnArrival, stemOf } from './model/slug';
export type { Sources } from './model/sources';
export { knownLanguage } from './model/stored-language';
export { sheetOf, type StoredSheet } from './model/stored-sheet';
export { asPrinted, newTableCode, wrongCode } from './model/table-code';
export { Transaction } from './model/transaction';
export { heldOn, meetingsName, nextMeetingDate, nextMeetingName } from './queries/details/next-meeting';
export { opponentsAfter } from './queries/play/earlier-opponents';
export { tryEveryView } from './queries/every-view';
export { clockFor } from './queries/play/clock-for';
export { basisOf, pairingInput } from './queries/play/drafts';
export { nextRound } from './queries/play/fixtures';
export { namedTeam } from './queries/play/named-team';
export { firstRound, stateOf } from './queries/play/progress';
export { reasonsFor } from './queries/play/reasons';
export { drawOf, publishedRounds, sourceOf, takesTheRest } from './queries/play/stage-order';
export {
  currentRounds,
  isUnfinished,
  meetingsOf,
  plannedRounds,
  stageRecord,
  type Play,
} from './queries/play/stage-record';
export { stagesView } from './queries/play/stages-view';
export { isCalled } from './queries/play/waves';
export { readPicture } from './model/picture';
export { calendarFile } from './queries/public/calendar-file';
export { deskGlance, publicGlance } from './queries/public/glance';
export { publicFacts, type PublicFacts } from './queries/public/public-facts';
export { publicRoundView } from './queries/public/public-rounds';
export { publicStandingsView } from './queries/public/public-standings';
export { warmUpFor } from './queries/public/public-teams';
export { publicEventView } from './queries/public/public-views';
export { coachPacket, deskPackets } from './queries/packets/packets';
export { standingsReport } from './queries/public/standings-report';
export { matchSheets } from './queries/results/match-sheets';
export { signUpChanges } from './queries/sign-up/changes';
export { coachView } from './queries/sign-up/coach-view';
export { isShared, missingSchools, schoolNamed, teamsOf } from './queries/sign-up/schools';
export { snapshotOf, TOPIC_NAMES, type Params } from './queries/snapshots';
export { seasonSummary, unreadSummary, type SeasonSummary } from './queries/seasons/event-summary';
export { dismissInSeason, joinInSeason, splitInSeason, type MarkChange } from './queries/seasons/marks';
export {
  seasonField,
  type HeldEvent,
  type SeasonField,
  type SeasonMark,
} from './queries/seasons/season-field';
export { nearMatches } from './queries/seasons/near-matches';
export { seasonTable, type SeasonTable } from './queries/seasons/season-table';
export { deskSeason, publicSeason, seasonStandings, type SeasonViewer } from './queries/seasons/season-views';
export { finalistsOf, type Finalist } from './queries/seasons/finalists';
