import type { DeskDivision, DeskMatch, DeskTeam } from '@plunge/contracts';
import { isBracket } from '@plunge/tournament';
import type { EventCall } from '../../state/open-event';

export interface AbsenceChoice {
  label: string;
  effect: string;
  request: EventCall;
}

function wonByForfeit({ a, result }: DeskMatch, teamId: string): boolean {
  return result?.kind === 'forfeit' && result.absent === (a === teamId ? 'b' : 'a');
}

/** What can be done about a team that is missing or back, and what each would do to it and to its opponent. */
export function absenceChoices(
  team: DeskTeam,
  { stages, scoring }: DeskDivision,
  floor: readonly DeskMatch[],
  nameOf: (teamId: string) => string,
): AbsenceChoice[] {
  const credit =
    scoring.missedRounds === 'draw' ? 'what a draw is worth (for its first two missed rounds)' : 'no points';
  if (team.status === 'withdrawn') {
    const effect = `It is ranked and paired again. For the rounds that it missed it gets ${credit}. A forfeit stands until you correct it.`;
    return [
      {
        label: 'Reinstate',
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
      label: 'Check in',
      effect: 'It has come, and is paired from now on.',
      request: { route: 'PATCH ~/teams/{teamId}', teamId: team.id, body: { status: 'present' } },
    });

  let onWithdrawing = '';
  if (open) {
    const { stage, round, match } = open;
    const absent = match.a === team.id ? 'a' : 'b';
    const opponent = nameOf(absent === 'a' ? (match.b ?? '') : match.a);
    const begun = (match.progress?.games.length ?? 0) > 0 || match.doubts.length > 0;
    onWithdrawing = begun
      ? ` Its match with ${opponent} has begun, and is left for the table or you to finish.`
      : ` It forfeits to ${opponent} now.`;
    if (!begun && !isBracket(stage)) {
      const other =
        stage.kind === 'swiss' ? 'gets a bye, which is a win, or can play a late team' : 'is excused as well';
      choices.push({
        label: `Excuse from round ${round.number}`,
        effect: `Its match is called off. It gets ${credit} and no loss. ${opponent} ${other}.`,
        request: { route: 'POST ~/teams/{teamId}/excuse', teamId: team.id, body: { round: round.number } },
      });
    }
    choices.push({
      label: `Forfeit round ${round.number}`,
      effect: `It gets 0 points and a loss${begun ? ', whatever has been scored' : ''}. ${opponent} wins${isBracket(stage) ? '' : ', and gets the points of a bye'}.`,
      request: {
        route: 'POST ~/matches/{matchId}/results',
        matchId: match.id,
        body: { revision: match.revision, ending: { kind: 'forfeit', absent } },
      },
    });
    if (!begun)
      choices.push({
        label: 'Neither came',
        effect: `It and ${opponent} each get 0 points and a loss in round ${round.number}.${isBracket(stage) ? ' The higher seed goes on.' : ''}`,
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
      label: `Excuse from round ${next - 1}`,
      effect: `It gives up its bye, and gets ${credit} and no win.`,
      request: { route: 'POST ~/teams/{teamId}/excuse', teamId: team.id, body: { round: next - 1 } },
    });
  if (unplayed && wonByForfeit(unplayed.match, team.id)) {
    const { id, revision } = unplayed.match;
    onWithdrawing = ' If its opponent has just withdrawn too, neither gets the win.';
    const ending = { kind: 'forfeit', absent: 'both' } as const;
    choices.push({
      label: 'Neither came',
      effect: `It gives up its win by forfeit in round ${next - 1}. Both teams get 0 points and a loss.${isBracket(unplayed.stage) ? ' The higher seed goes on.' : ''}`,
      request: {
        route: 'POST ~/matches/{matchId}/results',
        matchId: id,
        body: { revision, ending, reason: 'The other team is not here either.' },
      },
    });
  }
  const coming = stages.find(
    (stage) => !isBracket(stage) && stage.firstRound <= next && next < stage.firstRound + stage.plannedRounds,
  );
  if (team.excusedRound === next) {
    choices.push({
      label: `Play round ${next} after all`,
      effect: 'It is excused from that round now.',
      request: { route: 'DELETE ~/teams/{teamId}/excuse', teamId: team.id },
    });
  } else if (coming && team.status !== 'late') {
    const other = coming.kind === 'swiss' ? '' : ' Its opponent in the pool is excused as well.';
    choices.push({
      label: `Excuse from round ${next}`,
      effect: `It sits that round out and gets ${credit}, then is paired again by itself.${other}`,
      request: { route: 'POST ~/teams/{teamId}/excuse', teamId: team.id, body: { round: next } },
    });
  }
  const effect = `It has left for good. It is not paired again, and is listed last with no rank. Its results still count for its opponents.${onWithdrawing}`;
  return [
    ...choices,
    {
      label: 'Withdraw',
      effect,
      request: { route: 'PATCH ~/teams/{teamId}', teamId: team.id, body: { status: 'withdrawn' } },
    },
  ];
}
