import type { CeremonyStep, DeskAward } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';

export interface Presented extends Pick<DeskAward, 'id' | 'kind'> {
  title: Message;
  winners: { name: string; schools: string[]; compliment: string | null }[];
}

export interface Program {
  event: string;
  teams: number;
  awards: Presented[];
}

/** What the presenter says at a step, a paragraph at a time. */
export function scriptFor(
  step: CeremonyStep,
  { event, teams, awards }: Program,
  shown: (compliment: string) => string,
): Message[] {
  if (!('awardId' in step)) {
    return step.show === 'opening'
      ? [msg('awards.script.welcome', { event }), msg('awards.script.applause', { teams })]
      : [msg('awards.script.congratulations'), msg('awards.script.thanks')];
  }
  const award = awards.find(({ id }) => id === step.awardId);
  if (!award) return [];
  const { title, kind, winners } = award;
  if (step.show === 'title') {
    return [
      msg(`awards.script.next.${kind}`, { title }),
      winners.length > 1
        ? msg('awards.script.shared', { count: winners.length })
        : msg('awards.script.goesTo'),
    ];
  }
  return [
    ...winners.flatMap(({ name, schools, compliment }) => [
      schools.length > 0
        ? msg('awards.script.winnerFrom', { name, schools })
        : msg('awards.script.winner', { name }),
      ...(compliment ? [msg('awards.script.compliment', { compliment: shown(compliment) })] : []),
    ]),
    msg('awards.script.comeUp'),
  ];
}
