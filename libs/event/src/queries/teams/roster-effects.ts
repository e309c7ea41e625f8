import type { Facts } from '../../model/facts';
import type { Match, Round } from '../../model/row-types';
import { checkDraft } from '../play/drafts';

function draftEffect(before: Facts, after: Facts, draft: Round): string[] {
  const stage = after.stages.get(draft.stageId);
  const division = before.divisions.all.length > 1 && before.divisions.get(stage?.divisionId);
  const name = `The draft of round ${draft.number}${division ? ` in ${division.name}` : ''}`;
  const now = after.rounds.get(draft.id);
  if (!now || !stage) return [`${name} is discarded.`];
  return checkDraft(after, stage, now).stale ? [`${name} must be paired again.`] : [];
}

function matchEffect(after: Facts, round: Round, { id, a, b, revision }: Match): string[] {
  const now = after.matches.get(id);
  if (now?.revision === revision) return [];
  const [one, other] = [a, b].map((teamId) => after.teams.get(teamId)?.name);
  const start = `In round ${round.number},`;
  if (b === null) return [`${start} ${one} no longer has a bye.`];
  if (now?.result?.kind !== 'forfeit') return [`${start} the match of ${one} and ${other} is void.`];
  const { absent } = now.result;
  if (absent === 'both') return [`${start} ${one} and ${other} both forfeit.`];
  return [`${start} ${absent === 'a' ? `${one} forfeits to ${other}` : `${other} forfeits to ${one}`}.`];
}

/** What a change to the teams did beyond them, as sentences. */
export function rosterEffects(before: Facts, after: Facts): string[] {
  return [
    ...after.divisions.all
      .filter(({ id }) => !before.divisions.get(id))
      .map(({ name }) => `${name} is a new division, with the default settings.`),
    ...before.rounds.all.flatMap((round) =>
      round.publishedAt === null
        ? draftEffect(before, after, round)
        : before.matches.where('roundId', round.id).flatMap((match) => matchEffect(after, round, match)),
    ),
  ];
}
