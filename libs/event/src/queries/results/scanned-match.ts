import { msg, type Message } from '@plunge/i18n';
import {
  decodeResult,
  decodeSlip,
  eventDigits,
  matchDigits,
  RESULT_PREFIX,
  type CodedResult,
} from '@plunge/scoresheet/codes';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import { found, Refusal } from '../../model/refusal';
import type { Match, Round } from '../../model/row-types';

const digitsOf = memoize(({ id, a, b }: Match) => (b === null ? '' : matchDigits(id, a, b)));

/** What a code says, or a refusal that tells what is wrong with it. */
export function resultIn(code: string): CodedResult {
  const read = decodeResult(code);
  if ('result' in read) return read.result;
  throw new Refusal('bad-input', read.fault === 'newer' ? msg('scans.refused.newer') : whyUnread(code), [
    'code',
  ]);
}

function whyUnread(code: string): Message {
  if (code.includes('#') && 'slip' in decodeSlip(code)) return msg('scans.refused.slip');
  if (code.startsWith(RESULT_PREFIX)) return msg('scans.refused.damaged');
  return msg(/[:/]/.test(code) ? 'scans.refused.notResult' : 'scans.refused.mistyped');
}

/** The published match that a result is for, or a refusal with the cause. */
export function scannedMatch(facts: Facts, result: CodedResult): { match: Match; round: Round } {
  if (!eventDigits(facts.event.id).startsWith(result.event))
    throw new Refusal('conflict', msg('scans.refused.otherEvent'));
  const [match, twin] = facts.matches.all.filter((each) => digitsOf(each).startsWith(result.match));
  // A typed code has one digit of its event, which another event may share.
  if (!match)
    throw new Refusal(
      'conflict',
      msg(result.form === 'qr' ? 'scans.refused.pairedAgain' : 'scans.refused.noMatch'),
    );
  if (twin) throw new Refusal('conflict', msg('scans.refused.twoMatches'));
  const round = found(facts.rounds.get(match.roundId), 'round');
  if (round.publishedAt === null)
    throw new Refusal('conflict', msg('scans.refused.unpublished', { round: round.number }));
  return { match, round };
}
