import type { Packet } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { certificatesFor, type Certificate } from '../certificate/certificates';

export const CERTIFICATE_CHOICES = ['team', 'player', 'none'] as const;
export type CertificateChoice = (typeof CERTIFICATE_CHOICES)[number];

/** A team gets one for each of its awards, or else one for taking part, unless it withdrew without playing. */
export function packetCertificates({ teams }: Packet, each: CertificateChoice): Certificate[] {
  if (each === 'none') return [];
  return teams.flatMap((team) => {
    const { id, division, awards, withdrawn, rounds, compliment } = team;
    const hasPlayed = rounds.some(({ points, against }) => points + against > 0);
    return certificatesFor({
      recipients: awards.length > 0 || (withdrawn && !hasPlayed) ? 'winners' : 'everyone',
      each,
      teams: [team],
      awards: awards.map(({ kind, place, title }) => ({
        ...{ kind, place, teamIds: [id] },
        title: kind === 'place' && division ? msg('packet.inDivision', { title, division }) : title,
      })),
      compliments: { [id]: { approved: compliment } },
    });
  });
}
