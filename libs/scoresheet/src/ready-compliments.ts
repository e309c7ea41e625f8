/** Each one's key in the catalogs, and the sentence that a sheet holds. Result codes number them, so add only at the end. */
// Not translated: these are the stored forms, so they never change. The catalogs have what is shown.
export const STORED_COMPLIMENTS = [
  ['conduct.turns', 'You made sure everyone had a turn.'],
  ['conduct.listened', "You listened to each other's ideas."],
  ['conduct.cheered', 'You cheered each other on.'],
  ['conduct.kind', 'You were kind to the other team.'],
  ['conduct.honest', 'You were honest when it counted.'],
  ['conduct.persisted', 'You never gave up.'],
  ['conduct.knowledge', 'You really know your history!'],
] as const;
