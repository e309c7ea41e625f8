import type { TeamStatus } from '@plunge/tournament';

export const STATUS_WORDS: Record<TeamStatus, { label: string; effect: string; tone: string }> = {
  expected: {
    label: 'Expected',
    effect: 'It has not checked in, and is paired all the same.',
    tone: 'plain',
  },
  present: { label: 'Present', effect: 'It has checked in, and is paired.', tone: 'good' },
  late: { label: 'Late', effect: 'It is excused from each round until you mark it present.', tone: 'warn' },
  withdrawn: {
    label: 'Withdrawn',
    effect: 'It is not paired again, and forfeits a match that it has not begun. Its results stand.',
    tone: 'bad',
  },
};
