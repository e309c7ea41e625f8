// What the figures of a shortlist come to, for someone who has never met a variance.
import type { EvidenceView } from '@plunge/contracts';
import { allOf, msg, type Message } from '@plunge/i18n';
import { ENOUGH_RATINGS, type Shortlist } from '@plunge/tournament';

/** How sure the order is, and then anything that the ratings cannot tell. */
export function verdictWords(list: Shortlist, nameOf: (team: string) => string): Message[] {
  return [...leadWords(list, nameOf), ...list.blindSpots.map((spot) => msg(`awards.blindSpot.${spot}`))];
}

function leadWords({ lead, candidates }: Shortlist, nameOf: (team: string) => string): Message[] {
  const [first] = candidates;
  if (!lead || !first) return [];
  if (lead === 'clear') return [msg('awards.clearLead', { team: nameOf(first.team) })];
  if (lead === 'likely') return [msg('awards.likelyLead', { team: nameOf(first.team) })];
  const rivals = candidates.filter(({ chance }, place) => place < 2 || chance >= first.chance / 2);
  const teams = allOf(
    rivals.map(({ team }) => nameOf(team)),
    5,
  );
  return [msg('awards.tooClose', { teams })];
}

export function chanceWords(chance: number): Message {
  const tenths = Math.round(chance * 10);
  if (tenths === 10) return msg('awards.surelyBest');
  return msg('awards.chance', { tenths });
}

export function kindnessWords({
  leniency,
  marksGiven,
}: Pick<EvidenceView['matches'][number], 'leniency' | 'marksGiven'>): Message {
  if (marksGiven < ENOUGH_RATINGS) return msg('awards.unknownMonitor');
  if (Math.abs(leniency) < 0.25) return msg('awards.typicalMonitor');
  const size = Math.abs(leniency).toFixed(1);
  return msg(leniency > 0 ? 'awards.kindMonitor' : 'awards.strictMonitor', { size });
}
