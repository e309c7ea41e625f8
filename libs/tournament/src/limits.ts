// The same for a spreadsheet, a request and an event file.
export const MAX_TEAMS = 5_000;
export const MAX_DIVISIONS = 200;
export const MAX_STAGES = 8;
export const MAX_POOLS = 500;
export const MAX_ROUNDS = 100;
export const MAX_NAME_LENGTH = 120;
/** The most that having played at earlier meetings can weigh against pairing two teams. */
export const MAX_EARLIER_WEIGHT = 400;
