/** More pages than this at once bring a browser's print preview to a halt. */
export const BATCH = 200;
