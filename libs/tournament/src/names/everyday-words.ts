// Not translated: these words are matched, and never shown.
const SMALL = `a am an and any are as at be by can did do for from go had has he her here him his how i if in is it its
  let may me more much my no not of off on one or our out own per said saw see she so soon ten than that the them then
  to too two up us was way we who why will with you`;

/** As in "de la Cruz" and "van Dijk". */
const PARTICLES = 'al bin da de del della den der di dos du e el la las le los van von y';

const TOURNAMENT = `award awards ball bell best board book bracket break call card cards ceremony chair chance chase child
  class clock coach court cup day deal desk door draw early fair field final first floor free friend game games good
  guest gym hall hand hour house judge key kid last late lead level lot love lunch man mark marks match mate minute name
  new next noon page pair park pass place play player point points pool post power price prize read ready room round
  school score seat second set sheet short side stage stand star start story table team third tie time turn wait walk
  wall wave win winner word`;

const OTHER = `amber angel april art ash august autumn baker banks bear berry bill bird bishop black blue bob bond brook
  brooks brown bush buck butler carol cash chip church clay cliff cook crane cross dale dawn dean destiny don drew duke
  earl east eve faith fall fisher flower ford forest foster fox frank frost gates gene glass gold golden grace grant
  gray green grey guy hardy harmony hazel heart heath hill holly honor hope hung hunt hunter iris ivy jack jade jay joy
  june justice king knight lake lamb lane law liberty lily little long low major march marsh mason max melody miles
  mills min moon moss nick noble north ocean olive pat patience pearl penny porter prince queen rain ray reed rice rich
  river rivers rob robin rock rod rose royal ruby sage sandy sharp sky small smart snow son song south spring stone
  storm street strong sue summer sun sunny swift tan trinity violet wade walker ward waters weeks wells west white wild
  winter wise wolf wood woods young`;

/** Names that are also ordinary words. In lower case, and standing alone, each is taken for the word. */
export const EVERYDAY_WORDS: ReadonlySet<string> = new Set(
  [SMALL, PARTICLES, TOURNAMENT, OTHER].flatMap((words) => words.split(/\s+/)),
);
