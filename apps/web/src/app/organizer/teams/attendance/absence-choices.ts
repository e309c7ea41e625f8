import type { DeskDivision, DeskMatch, DeskTeam, NEITHER_CAME } from '@plunge/contracts';
import { joined, msg, type Message } from '@plunge/i18n';
import { isBracket } from '@plunge/tournament';
import type { EventCall } from '../../state/open-event';

// Not translated: the server recognizes it, and stores its key. Importing the value would bring zod into the page.
const BOTH_ABSENT: typeof NEITHER_CAME = 'The other team is not here either.';

export interface AbsenceChoice {
  label: Message;
  effect: Message;
  request: EventCall;
}

function wonByForfeit({ a, result }: DeskMatch, teamId: string): boolean {
  return result?.kind === 'forfeit' && result.absent === (a === teamId ? 'b' : 'a');
}

function whoAdvances(stage: DeskDivision['stages'][number]): Message[] {
  return isBracket(stage) ? [msg('teams.higherSeed')] : [];
}

/** What can be done about a team that is missing or back, and what each would do to it and to its opponent. */
export function absenceChoices(
  team: DeskTeam,
  { stages, scoring }: DeskDivision,
  floor: readonly DeskMatch[],
  nameOf: (teamId: string) => string,
): AbsenceChoice[] {
  const credit = msg('teams.missedCredit', { credit: scoring.missedRounds });
  if (team.status === 'withdrawn') {
    const effect = joined([msg('teams.reinstateEffect'), credit, msg('teams.forfeitStays')]);
    return [
      {
        label: msg('teams.reinstate'),
        effect,
        request: { route: 'PATCH ~/teams/{teamId}', teamId: team.id, body: { status: 'present' } },
      },
    ];
  }

  const published = stages.flatMap((stage) =>
    stage.rounds.filter((round) => round.published).map((round) => ({ stage, round })),
  );
  const [open] = published.flatMap((each) =>
    floor
      .filter(
        ({ roundId, a, b, result }) =>
          roundId === each.round.id && (a === team.id || b === team.id) && b !== null && !result,
      )
      .map((match) => ({ ...each, match })),
  );
  const choices: AbsenceChoice[] = [];
  if (team.status === 'late')
    choices.push({
      label: msg('teams.checkIn'),
      effect: msg('teams.checkInEffect'),
      request: { route: 'PATCH ~/teams/{teamId}', teamId: team.id, body: { status: 'present' } },
    });

  const onWithdrawing = [msg('teams.withdrawEffect')];
  if (open) {
    const { stage, round, match } = open;
    const absent = match.a === team.id ? 'a' : 'b';
    const opponent = nameOf(absent === 'a' ? (match.b ?? '') : match.a);
    const begun = (match.progress?.games.length ?? 0) > 0 || match.doubts.length > 0;
    onWithdrawing.push(msg(begun ? 'teams.withdrawStarted' : 'teams.withdrawForfeits', { opponent }));
    if (!begun && !isBracket(stage)) {
      const other = msg(stage.kind === 'swiss' ? 'teams.opponentBye' : 'teams.opponentExcused', { opponent });
      choices.push({
        label: msg('teams.excuse', { round: round.number }),
        effect: joined([msg('teams.matchCanceled'), credit, other]),
        request: { route: 'POST ~/teams/{teamId}/excuse', teamId: team.id, body: { round: round.number } },
      });
    }
    choices.push({
      label: msg('teams.forfeit', { round: round.number }),
      effect: joined([
        msg('teams.forfeitEffect', { begun }),
        msg(isBracket(stage) ? 'teams.opponentWins' : 'teams.opponentWinsAsBye', { opponent }),
      ]),
      request: {
        route: 'POST ~/matches/{matchId}/results',
        matchId: match.id,
        body: { revision: match.revision, ending: { kind: 'forfeit', absent } },
      },
    });
    if (!begun)
      choices.push({
        label: msg('teams.neitherCame'),
        effect: joined([
          msg('teams.neitherEffect', { opponent, round: round.number }),
          ...whoAdvances(stage),
        ]),
        request: {
          route: 'POST ~/matches/{matchId}/results',
          matchId: match.id,
          body: { revision: match.revision, ending: { kind: 'forfeit', absent: 'both' } },
        },
      });
  }

  const next = Math.max(0, ...published.map(({ round }) => round.number)) + 1;
  const [unplayed] = published
    .filter(({ round }) => !open && round.number === next - 1)
    .flatMap((each) =>
      floor
        .filter(({ roundId, a, b }) => roundId === each.round.id && (a === team.id || b === team.id))
        .map((match) => ({ ...each, match })),
    );
  if (unplayed?.match.b === null && unplayed.stage.kind === 'swiss')
    choices.push({
      label: msg('teams.excuse', { round: next - 1 }),
      effect: joined([msg('teams.byeGivenUp'), credit]),
      request: { route: 'POST ~/teams/{teamId}/excuse', teamId: team.id, body: { round: next - 1 } },
    });
  if (unplayed && wonByForfeit(unplayed.match, team.id)) {
    const { id, revision } = unplayed.match;
    onWithdrawing.push(msg('teams.withdrawBoth'));
    const ending = { kind: 'forfeit', absent: 'both' } as const;
    choices.push({
      label: msg('teams.neitherCame'),
      effect: joined([msg('teams.winGivenUp', { round: next - 1 }), ...whoAdvances(unplayed.stage)]),
      request: {
        route: 'POST ~/matches/{matchId}/results',
        matchId: id,
        body: { revision, ending, reason: BOTH_ABSENT },
      },
    });
  }
  const coming = stages.find(
    (stage) => !isBracket(stage) && stage.firstRound <= next && next < stage.firstRound + stage.plannedRounds,
  );
  if (team.excusedRound === next) {
    choices.push({
      label: msg('teams.unexcuse', { round: next }),
      effect: msg('teams.unexcuseEffect'),
      request: { route: 'DELETE ~/teams/{teamId}/excuse', teamId: team.id },
    });
  } else if (coming && team.status !== 'late') {
    const other = coming.kind === 'swiss' ? [] : [msg('teams.poolOpponentExcused')];
    choices.push({
      label: msg('teams.excuse', { round: next }),
      effect: joined([msg('teams.sitsOut'), credit, ...other]),
      request: { route: 'POST ~/teams/{teamId}/excuse', teamId: team.id, body: { round: next } },
    });
  }
  const effect = joined(onWithdrawing);
  return [
    ...choices,
    {
      label: msg('teams.withdraw'),
      effect,
      request: { route: 'PATCH ~/teams/{teamId}', teamId: team.id, body: { status: 'withdrawn' } },
    },
  ];
}
