import fc from 'fast-check';
import { JsonSize } from './json-size';

const containersIn = (value) =>
  typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(containersIn)] : [];

it('counts the lists, objects and values of any JSON, wherever it is cut in two', () => {
  const tricky = fc.array(fc.string({ unit: fc.constantFrom(...'"\\,[{ā') }));
  fc.assert(
    fc.property(fc.tuple(tricky, fc.jsonValue()), fc.nat(60), (value, cut) => {
      const bytes = Buffer.from(JSON.stringify(value));
      const containers = containersIn(value);
      expect(new JsonSize().add(bytes.subarray(0, cut)).add(bytes.subarray(cut))).toMatchObject({
        bytes: bytes.length,
        containers: containers.length,
        values: containers.reduce((sum, each) => sum + Math.max(1, Object.keys(each).length), 0),
      });
    }),
    { seed: 1776 },
  );
});
