export const MEETING_NOTES = ['bye', 'forfeit', 'excused', 'neither-came'] as const;
/** The stage details that describe the event. */
export const SETUP_NOTES = ['stage', 'enters', 'scoring', 'bracket'] as const;
const NOTES = [...MEETING_NOTES, 'adjustment', ...SETUP_NOTES] as const;
export type ResultNote = (typeof NOTES)[number];

/** Words for a match that was not played, with their usual misspellings, in English and Spanish. */
const NOT_PLAYED = new RegExp(
  [
    '^(by|f|w|x|ns|out|late|away|gone)$',
    '\\b(byes?|bey|buy|ff|fft|w ?o|dq|dn[sfp]|n s|free (round|win)|(sit|sits|sitting|sat) ?out|ill|sick|libre)\\b',
    '\\b(fo?r+e?f|fofe|for fe|ex[cs]{1,2}u|walk ?over|default|absen|ausen|withdr|drop|conced|disqual|scratch)',
    '\\b(cancel|void|postpon|abandon|unplayed|unopposed|missed|missing|skip|neither|nobody|no one|descans|retir)',
    '\\bno ?(show|opponent|match|game|contest|team|vin|lleg|jug|se present)',
    '(\\bnot|\\bnever|n ?t|\\bfailed to|\\bunable to) (\\w+ )?(come|came|show|play|here|there|present|arriv|attend|appear|turn|make it)',
    '\\b(left early|(went|gone|sent) home|(had to|has|have) (leave|left)|too late|gave up)',
  ].join('|'),
);

/** The note that a cell is, in any case and with any punctuation around it. */
export function noteIn(text: string): ResultNote | undefined {
  if (text === '') return undefined;
  if (NOTES.includes(text as ResultNote)) return text as ResultNote;
  const key = text
    .toLowerCase()
    .replace(/^\(|[).!]$/g, '')
    .replace(/[ _]/, '-');
  return NOTES.find((note) => note === key);
}

/** Whether free text could mean a bye, a forfeit or an excuse, so that leaving it out could change the standings. */
export function mayMeanUnplayed(text: string): boolean {
  const words = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
  return NOT_PLAYED.test(words.trim());
}
