export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;

/** As many rows as a spreadsheet can hold. */
export const MAX_ROWS = 1_048_576;
/** Cells further right than this are not looked at. */
export const MAX_COLUMNS = 256;
