import type { PublicFacts } from './public-facts';

/** Works something out once for each version of a division, however many teams' topics ask for it. */
export function oncePerDivision<Value>(
  workOut: (facts: PublicFacts, divisionId: string) => Value,
): (facts: PublicFacts, divisionId: string) => Value {
  const known = new WeakMap<PublicFacts, Map<string, Value>>();
  return (facts, divisionId) => {
    const values = known.get(facts) ?? new Map<string, Value>();
    const value = values.get(divisionId) ?? workOut(facts, divisionId);
    known.set(facts, values.set(divisionId, value));
    return value;
  };
}
