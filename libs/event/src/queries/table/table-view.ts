import type { TableMatch, TableView } from '@plunge/contracts';
import { blanked } from '@plunge/scoresheet';
import { isRehearsal, tableClock } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Match, Round } from '../../model/row-types';
import { sheetOf } from '../../model/stored-sheet';
import { wrongCode } from '../../model/table-code';
import { awardsAtTable, revealedAwards } from '../awards/public-awards';
import { announcementsOf } from '../desk/desk-views';
import { sheetAddresses } from '../desk/table-addresses';
import { matchTitle } from '../play/match-title';
import { movedFrom } from '../play/moved';
import { namedTeam } from '../play/named-team';
import { isUnfinished } from '../play/stage-record';
import { byCall, isCalled, waveCount } from '../play/waves';
import { mayMend } from '../results/may-mend';
import { isLastRound, isSpare } from '../play/spare-tables';

// Every table's view is built for each tap at any table, so what they share is worked out once.
const wavesOf = memoize(waveCount);
const sharedBy = memoize((facts: Facts) => ({
  announcements: announcementsOf(facts),
  awards: revealedAwards(facts),
  lastRound: isLastRound(facts),
}));

/** Found by code each time, so that replacing the code cuts off the phones that hold the old one. */
export function tableView(facts: Facts, code: string): TableView {
  const [table] = facts.tables.where('code', code);
  if (!table) throw wrongCode();
  const published = facts.matches
    .where('tableId', table.id)
    .flatMap((match) => {
      const round = facts.rounds.get(match.roundId);
      return round && isCalled(match, round) ? [{ match, round }] : [];
    })
    .sort(byCall);
  const moved = movedFrom(facts, table.id);
  const { id, slug, name, timeZone } = facts.event;
  return {
    event: { id, slug, name, timeZone, rehearsal: isRehearsal(id) },
    erasedAt: facts.event.erasedAt ?? null,
    table: { id: table.id, number: table.number, ...(table.earlierIds && { earlierIds: table.earlierIds }) },
    addresses: sheetAddresses(facts, table),
    matches: [
      ...moved.filter(({ begunHere }) => begunHere),
      ...published.filter(({ match }, index) => index === published.length - 1 || isUnfinished(match)),
    ].map(({ match, round }) => tableMatch(facts, match, round)),
    moved: moved.map(({ match, to }) => ({
      matchId: match.id,
      teams: { a: namedTeam(facts, match.a).name, b: namedTeam(facts, match.b).name },
      table: to,
    })),
    lengths: Object.fromEntries(
      facts.sheets.where('tableId', table.id).map(({ id, length }) => [id, length]),
    ),
    calls: facts.calls
      .where('tableId', table.id)
      .filter(({ state }) => state !== 'done')
      .map(({ id, kind, state, teamId }) => ({ id, kind, state, teamId })),
    spare: isSpare(facts, table.id),
    ...sharedBy(facts),
    awards: awardsAtTable(facts, sharedBy(facts).awards, published.at(-1)?.round),
  };
}

function tableMatch(facts: Facts, match: Match, round: Round): TableMatch {
  const sheet = facts.sheets.get(match.countedSheetId) ?? facts.sheets.where('matchId', match.id).at(-1);
  const division = facts.divisions.get(facts.stages.get(round.stageId)?.divisionId);
  return {
    id: match.id,
    division: division?.name ?? '',
    ...(division?.nameMessage && { divisionMessage: division.nameMessage }),
    round: round.number,
    ...matchTitle(facts, match),
    wave: wavesOf(facts.matches.where('roundId', round.id)) > 1 ? match.wave : null,
    teams: { a: namedTeam(facts, match.a), b: namedTeam(facts, match.b) },
    toss: match.toss,
    format: round.format,
    clock: tableClock(match, round),
    extraSeconds: match.extraSeconds,
    result: match.result,
    inReview: match.doubts.length > 0,
    mendable: !match.result || mayMend(facts, match, sheet),
    ruledOn: Object.keys(match.settled?.lengths ?? {}),
    sheet: sheet ? blanked({ ...sheetOf(sheet), scan: undefined }) : null,
  };
}
