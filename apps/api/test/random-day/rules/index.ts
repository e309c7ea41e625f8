// Each is checked after every request. They look at stored rows and views, and share no code with the server's own checks.
import { everyLanguage } from './every-language';
import { fairCut } from './fair-cut';
import { liveMatches, trueClocks, trueTimes } from './live-matches';
import { nothingDropped, staysWhole } from './nothing-dropped';
import { openResults } from './open-results';
import { erasedStaysErased, hiddenStaysHidden, onlyTheTopIsRanked, privateStaysPrivate } from './privacy';
import { coachKeepsToOwn, endedLinksStayEnded, fairPlaces, heldStaysHeld, schoolsStayApart } from './sign-up';
import { truePreviews } from './true-previews';
import { trueRosters } from './true-rosters';
import { noUnseenOverwrite, safeUndo } from './undo';

export const RULES = [
  openResults,
  safeUndo,
  noUnseenOverwrite,
  truePreviews,
  trueRosters,
  fairCut,
  liveMatches,
  trueClocks,
  trueTimes,
  privateStaysPrivate,
  hiddenStaysHidden,
  onlyTheTopIsRanked,
  erasedStaysErased,
  fairPlaces,
  coachKeepsToOwn,
  heldStaysHeld,
  schoolsStayApart,
  endedLinksStayEnded,
  nothingDropped,
  staysWhole,
  everyLanguage,
];
