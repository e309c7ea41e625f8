import type { CeremonyStep, DeskAward } from '@plunge/contracts';
import { counted, listed } from '../../../ui/wording';
import { citationOf } from '../citation';

export interface Presented extends Pick<DeskAward, 'id' | 'kind'> {
  title: string;
  winners: { name: string; schools: string[]; compliment: string | null }[];
}

export interface Program {
  event: string;
  teams: number;
  awards: Presented[];
}

/** What the presenter says at a step, a paragraph at a time. */
export function scriptFor(step: CeremonyStep, { event, teams, awards }: Program): string[] {
  if (!('awardId' in step)) {
    return step.show === 'opening'
      ? [
          `Welcome to the awards of ${event}!`,
          `Today ${counted(teams, 'team')} took the plunge into history. Give yourselves a round of applause.`,
        ]
      : [
          'Those are all of our awards. Congratulations to the winners, and to everyone who played.',
          'Please thank our monitors, teachers and families, who made today happen. Get home safely!',
        ];
  }
  const award = awards.find(({ id }) => id === step.awardId);
  if (!award) return [];
  const { title, winners } = award;
  if (step.show === 'title') {
    return [
      `Next is ${title}, ${citationOf(award)}.`,
      winners.length > 1 ? `It is shared by ${winners.length} teams, and they are…` : 'And it goes to…',
    ];
  }
  return [
    ...winners.flatMap(({ name, schools, compliment }) => [
      `${name}${schools.length > 0 ? `, from ${listed(schools)}` : ''}!`,
      ...(compliment ? [`Here is what was said of them: “${compliment}”`] : []),
    ]),
    'Please come up to the front.',
  ];
}
