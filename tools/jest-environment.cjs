const { runInContext } = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

// Not Date or the timers, which tests replace.
const BUILT_INS =
  'Array BigInt Boolean Error Float64Array Function Int32Array JSON Map Math Number Object Promise Reflect RegExp Set String Symbol WeakMap WeakSet';

/** In Jest's sandbox each use of a global goes through a proxy. A top-level binding of the same name does not. */
module.exports = class extends TestEnvironment {
  constructor(...settings) {
    super(...settings);
    runInContext(`let { ${BUILT_INS.split(' ').join(', ')} } = globalThis;`, this.context);
  }
};
