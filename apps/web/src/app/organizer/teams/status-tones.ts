import type { TeamStatus } from '@plunge/tournament';

export const STATUS_TONES: Record<TeamStatus, string> = {
  expected: 'plain',
  present: 'good',
  late: 'warn',
  withdrawn: 'bad',
};
