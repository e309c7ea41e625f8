import type { Slot } from '@plunge/contracts';
import { allOf, messageOf, type Message } from '@plunge/i18n';
import { byClock, type ClockedDivision } from '@plunge/tournament';

/** The divisions that a schedule line is for. It is empty for a line that is everyone's. */
export function clockName(
  line: Pick<Slot, 'kind' | 'divisionId'>,
  divisions: readonly (ClockedDivision & { name: string })[],
): Message {
  const clocks = byClock(divisions);
  const names = (named: typeof divisions): Message =>
    allOf(
      named.map((division) => messageOf(division, 'name')),
      3,
    );
  if (line.divisionId) return names(divisions.filter(({ id }) => id === line.divisionId));
  if (clocks.length < 2 || line.kind === 'ceremony' || line.kind === 'other') return names([]);
  return names(clocks.find(({ divisionId }) => divisionId === undefined)?.divisions ?? []);
}
