/** Caches a function's result for each immutable argument, such as one version's facts, until that is garbage collected. */
export function memoize<Thing extends object, Value>(
  workOut: (thing: Thing) => Value,
): (thing: Thing) => Value {
  const known = new WeakMap<Thing, Value>();
  return (thing) => {
    if (!known.has(thing)) known.set(thing, workOut(thing));
    return known.get(thing) as Value;
  };
}
