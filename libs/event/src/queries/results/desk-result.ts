import type { MatchResult, NewResult } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import type { MatchFormat } from '@plunge/rules';
import { gamesOnPaper } from '@plunge/scoresheet';
import { Refusal } from '../../model/refusal';

/** What the desk entered, as it is stored: the games of a paper sheet are held to the match's rotation. */
export function deskResult(ending: NonNullable<NewResult['ending']>, format: MatchFormat): MatchResult {
  if (ending.kind !== 'played') return { ...ending, source: 'desk' };
  const { games: outcomes, ...played } = ending;
  if (!outcomes) return { ...played, source: 'desk' };
  const { games, points, fault } = gamesOnPaper(format, outcomes);
  if (fault) throw new Refusal('bad-input', fault);
  if (points.a !== played.points.a || points.b !== played.points.b)
    throw new Refusal(
      'bad-input',
      msg('event-refusals.wrongSum', {
        sum: `${points.a}–${points.b}`,
        score: `${played.points.a}–${played.points.b}`,
      }),
    );
  return { ...played, games, source: 'desk' };
}
