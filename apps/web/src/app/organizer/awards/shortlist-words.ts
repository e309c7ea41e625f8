// What the figures of a shortlist come to, for someone who has never met a variance.
import type { EvidenceView } from '@plunge/contracts';
import { ENOUGH_RATINGS, type BlindSpot, type Shortlist } from '@plunge/tournament';
import { listed } from '../../ui/wording';

const BLIND_SPOTS: Record<BlindSpot, string> = {
  'no-ratings':
    'No team here has been rated, so there is no shortlist. You can still pick winners from all the teams.',
  'one-team': 'Only one team has been rated, so there is nobody to compare it with.',
  'all-equal':
    'Every rating is the same, so the ratings cannot tell these teams apart. Go by what you and the monitors saw.',
  'one-monitor':
    'One monitor gave every rating. That is one opinion, and there is no telling how kind or strict it is.',
  'no-overlap':
    'No team has had two different monitors, so a kind monitor cannot be told from two good teams.',
};

/** How sure the order is, and then anything that the ratings cannot tell. */
export function verdictWords(list: Shortlist, nameOf: (team: string) => string): string[] {
  return [...leadWords(list, nameOf), ...list.blindSpots.map((spot) => BLIND_SPOTS[spot])];
}

function leadWords({ lead, candidates }: Shortlist, nameOf: (team: string) => string): string[] {
  const [first] = candidates;
  if (!lead || !first) return [];
  if (lead === 'clear') return [`A clear lead for ${nameOf(first.team)}.`];
  if (lead === 'likely')
    return [`The ratings lean to ${nameOf(first.team)}, but another team could well be the best.`];
  const rivals = candidates.filter(({ chance }, place) => place < 2 || chance >= first.chance / 2);
  const names = listed(
    rivals.map(({ team }) => nameOf(team)),
    5,
  );
  return [`Too close to call between ${names}. Read what the monitors said, or share the award.`];
}

export function chanceWords(chance: number): string {
  const tenths = Math.round(chance * 10);
  if (tenths === 10) return 'almost surely the best';
  return `${tenths === 0 ? 'under 1' : tenths} in 10 chance of being the best`;
}

export function kindnessWords({
  leniency,
  marksGiven,
}: Pick<EvidenceView['matches'][number], 'leniency' | 'marksGiven'>): string {
  if (marksGiven < ENOUGH_RATINGS) return 'has given too few ratings to say how kind they are';
  if (Math.abs(leniency) < 0.25) return 'rates much as the others do';
  const size = Math.abs(leniency).toFixed(1);
  return leniency > 0
    ? `is kind, and gives about ${size} more than most`
    : `is strict, and gives about ${size} less than most`;
}
