import { messageOf, msg, type Message } from '@plunge/i18n';
import type { Facts } from '../../model/facts';
import type { Match, Round } from '../../model/row-types';
import { checkDraft } from '../play/drafts';
import { nextInLine } from '../sign-up/caps';

function draftEffect(before: Facts, after: Facts, draft: Round): Message[] {
  const stage = after.stages.get(draft.stageId);
  const division = before.divisions.all.length > 1 && before.divisions.get(stage?.divisionId);
  const now = after.rounds.get(draft.id);
  if (now && stage && !checkDraft(after, stage, now).stale) return [];
  const [isKept, round] = [now && stage, draft.number];
  if (!division) return [msg(isKept ? 'effects.draftStale' : 'effects.draftGone', { round })];
  return [
    msg(isKept ? 'effects.draftStaleIn' : 'effects.draftGoneIn', {
      round,
      division: messageOf(division, 'name'),
    }),
  ];
}

function matchEffect(after: Facts, { number: round }: Round, { id, a, b, revision }: Match): Message[] {
  const now = after.matches.get(id);
  if (now?.revision === revision) return [];
  const [one = '', other = ''] = [a, b].map((teamId) => after.teams.get(teamId)?.name);

  if (b === null) return [msg('effects.noBye', { round, team: one })];
  if (now?.result?.kind !== 'forfeit') return [msg('effects.matchDropped', { round, one, other })];
  const { absent } = now.result;
  if (absent === 'both') return [msg('effects.bothLeave', { round, one, other })];
  const [team, winner] = absent === 'a' ? [one, other] : [other, one];
  return [msg('effects.forfeitsTo', { round, team, winner })];
}

/** What a change to the teams did beyond them, as sentences. */
export function rosterEffects(before: Facts, after: Facts): Message[] {
  return [
    ...after.divisions.all
      .filter(({ id }) => !before.divisions.get(id))
      .map((division) => msg('effects.newDivision', { division: messageOf(division, 'name') })),
    ...before.rounds.all.flatMap((round) =>
      round.publishedAt === null
        ? draftEffect(before, after, round)
        : before.matches.where('roundId', round.id).flatMap((match) => matchEffect(after, round, match)),
    ),
    ...nextInLine(after).map(({ teamName }) => msg('effects.getsPlace', { team: teamName })),
  ];
}
