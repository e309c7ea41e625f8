import type { AwardKind, ComplimentsView, DeskAward, DeskTeam } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';

export interface Certificate {
  kind?: AwardKind;
  place?: number | null;
  title: Message;
  name: string;
  /** Its team, players or schools. */
  about: string;
  citation: Message;
  /** As it is stored. */
  compliment: string | null;
}

export interface CertificateOrder {
  recipients: 'winners' | 'everyone';
  each: 'team' | 'player';
  /** Those that may have one, of which the awards pick some. */
  teams: readonly DeskTeam[];
  awards: readonly (Pick<DeskAward, 'kind' | 'place' | 'teamIds'> & { title: Message })[];
  compliments: ComplimentsView['teams'];
}

type Honor = Pick<Certificate, 'kind' | 'place' | 'title' | 'citation'>;

const TAKING_PART: Honor = {
  title: msg('awards.certificate.participation'),
  citation: msg('awards.citation.participation'),
};

/** Winners come in the order of their awards. Everyone else's are sorted by school, as they will be handed out. */
export function certificatesFor({
  recipients,
  each,
  teams,
  awards,
  compliments,
}: CertificateOrder): Certificate[] {
  const honor = (team: DeskTeam, what: Honor): Certificate[] =>
    namesOn(team, each).map((names) => ({
      ...what,
      ...names,
      compliment: compliments[team.id]?.approved ?? null,
    }));
  if (recipients === 'everyone') {
    return [...teams]
      .sort((one, other) => (one.schools[0] ?? '').localeCompare(other.schools[0] ?? ''))
      .flatMap((team) => honor(team, TAKING_PART));
  }
  return awards.flatMap(({ kind, place, title, teamIds }) =>
    teams
      .filter(({ id }) => teamIds.includes(id))
      .flatMap((team) => honor(team, { kind, place, title, citation: msg(`awards.citation.${kind}`) })),
  );
}

/** A team whose players are not listed still gets one of its own. */
function namesOn(
  { name, players, schools }: DeskTeam,
  each: CertificateOrder['each'],
): Pick<Certificate, 'name' | 'about'>[] {
  // Each name is isolated, or two in a right-to-left script would change places.
  const line = (...parts: (readonly string[])[]): string =>
    parts
      .filter(({ length }) => length > 0)
      .map((names) => names.map((one) => `\u2068${one}\u2069`).join(', '))
      .join(' · ');
  return each === 'player' && players.length > 0
    ? players.map((player) => ({ name: player, about: line([name], schools) }))
    : [{ name, about: line(players, schools) }];
}
