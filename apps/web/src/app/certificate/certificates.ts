import type { AwardKind, DeskAward, DeskTeam } from '@plunge/contracts';
import { dated, msg, type Message } from '@plunge/i18n';
import { longDate } from '../ui/long-date';

type Team = Pick<DeskTeam, 'id' | 'name' | 'players' | 'schools'>;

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
  teams: readonly Team[];
  awards: readonly (Pick<DeskAward, 'kind' | 'place' | 'teamIds'> & { title: Message })[];
  compliments: Record<string, { approved: string | null }>;
}

type Honor = Pick<Certificate, 'kind' | 'place' | 'title' | 'citation'>;

const TAKING_PART: Honor = {
  title: msg('certificate.participation'),
  citation: msg('certificate.citation.participation'),
};

/** The event's date or, where it has none, the day on which it was played. */
export function certificateDate(
  date: string | null | undefined,
  playedAt: number | null | undefined,
  timeZone: string,
): Message {
  return date ? longDate(date, 'long') : dated(playedAt ?? Date.now(), { dateStyle: 'long', timeZone });
}

/** Winners come in the order of their awards. Everyone else's are sorted by school, as they will be handed out. */
export function certificatesFor({
  recipients,
  each,
  teams,
  awards,
  compliments,
}: CertificateOrder): Certificate[] {
  const honor = (team: Team, what: Honor): Certificate[] =>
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
      .flatMap((team) => honor(team, { kind, place, title, citation: msg(`certificate.citation.${kind}`) })),
  );
}

/** A team whose players are not listed still gets one of its own. */
function namesOn(
  { name, players, schools }: Team,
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
