/** How much a property test tries: a little in its own file, and all of it when sweeps.slow.test.ts imports that file. */
export function sweep<Size>(quick: Size, full: Size): Size {
  return expect.getState().testPath?.endsWith('.slow.test.ts') ? full : quick;
}
