import type { Slot } from '@plunge/contracts';
import { byClock, type ClockedDivision } from '@plunge/tournament';
import { listed } from './wording';

/** The divisions that a timetable line is for. It is empty for a line that is everyone's. */
export function clockName(
  line: Pick<Slot, 'kind' | 'divisionId'>,
  divisions: readonly (ClockedDivision & { name: string })[],
): string {
  const clocks = byClock(divisions);
  if (line.divisionId) return divisions.find(({ id }) => id === line.divisionId)?.name ?? '';
  if (clocks.length < 2 || line.kind === 'ceremony' || line.kind === 'other') return '';
  const sharing = clocks.find(({ divisionId }) => divisionId === undefined)?.divisions ?? [];
  return listed(
    sharing.map(({ name }) => name),
    3,
  );
}
