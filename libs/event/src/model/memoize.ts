/** Works something out once for each of a kind of unchanging thing, such as a version's facts, however many topics ask. */
export function memoize<Thing extends object, Value>(
  workOut: (thing: Thing) => Value,
): (thing: Thing) => Value {
  const known = new WeakMap<Thing, Value>();
  return (thing) => {
    if (!known.has(thing)) known.set(thing, workOut(thing));
    return known.get(thing) as Value;
  };
}
