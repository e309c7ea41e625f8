import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { nameKey } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { memoize } from '../../model/memoize';
import type { Division } from '../../model/row-types';

/** People type the default division's name as their screen shows it. A division's own name comes last, and wins. */
const divisionsByName = memoize(
  ({ divisions }: Facts) =>
    new Map([
      ...Object.values(TRANSLATORS).flatMap((t) =>
        divisions.all.map((division) => [nameKey(t.field(division, 'name')), division] as const),
      ),
      ...divisions.all.map((division) => [nameKey(division.name), division] as const),
    ]),
);

export function divisionNamed(facts: Facts, name: string): Division | undefined {
  return divisionsByName(facts).get(nameKey(name));
}
