import { memoize } from '../../model/memoize';
import type { PublicFacts } from './public-facts';

/** Works something out once for each version of a division, however many teams' topics ask for it. */
export function memoizePerDivision<Value>(
  workOut: (facts: PublicFacts, divisionId: string) => Value,
): (facts: PublicFacts, divisionId: string) => Value {
  const valuesOf = memoize<PublicFacts, Map<string, Value>>(() => new Map());
  return (facts, divisionId) => {
    const values = valuesOf(facts);
    const value = values.get(divisionId) ?? workOut(facts, divisionId);
    values.set(divisionId, value);
    return value;
  };
}
