// The history says that a rating or a compliment was entered, and never what it was.
import type { Approvals, PaperRatings, SeenRating } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import type { Side } from '@plunge/rules';
import type { Rating } from '@plunge/scoresheet';
import { found, Refusal } from '../../model/refusal';
import { Transaction } from '../../model/transaction';
import { teamsNamed } from '../../queries/teams/teams-named';

export async function enterPaperRatings(
  transaction: Transaction,
  matchId: string,
  change: PaperRatings,
): Promise<void> {
  const { matches, rounds, tables } = await transaction.facts();
  const match = found(matches.get(matchId), 'match');
  const round = found(rounds.get(match.roundId), 'round');
  const table = tables.get(match.tableId);
  if (round.publishedAt === null)
    throw new Refusal('conflict', msg('event-refusals.draftUnrated', { round: round.number }));
  if (match.b === null || !table) throw new Refusal('conflict', msg('event-refusals.noRater'));
  transaction.note(msg('history.paperRatings', { table: table.number, round: round.number }));
  const changed = (side: Side): Rating =>
    Object.fromEntries(
      Object.entries({ ...match.paperRatings?.[side], ...change[side] }).filter(
        ([, value]) => value !== null,
      ),
    );
  await transaction.update('matches', matchId, { paperRatings: { a: changed('a'), b: changed('b') } });
}

export async function dismissLowRating(
  transaction: Transaction,
  matchId: string,
  seen: SeenRating,
): Promise<void> {
  const match = found((await transaction.facts()).matches.get(matchId), 'match');
  if (seen.teamId !== match.a && seen.teamId !== match.b)
    throw new Refusal('not-found', msg('event-refusals.notInMatch'));
  const earlier = match.lowRatingsSeen ?? [];
  if (earlier.some(({ teamId, conduct }) => teamId === seen.teamId && conduct === seen.conduct)) return;
  transaction.note(msg('history.dismissedRating'));
  await transaction.update('matches', matchId, { lowRatingsSeen: [...earlier, seen] });
}

/** The words are copied, so that nothing a phone sends later can change what is printed. */
export async function approveCompliments(transaction: Transaction, { approvals }: Approvals): Promise<void> {
  const { teams } = await transaction.facts();
  const named = teamsNamed(approvals.map(({ teamId }) => found(teams.get(teamId), 'team')));
  const approves = approvals.some(({ compliment }) => compliment !== null);
  transaction.note(msg(approves ? 'history.approved' : 'history.unapproved', named));
  for (const { teamId, compliment } of approvals) await transaction.update('teams', teamId, { compliment });
}
