// Not translated: these words are matched, and never shown.
/** Every US president, and other people whom teams are named for, each by the first and last word of the name. */
const FAMOUS = new Set(
  `hank aaron, abigail adams, john adams, sam adams, samuel adams, jane addams, louisa alcott, buzz aldrin,
  muhammad ali, ethan allen, marian anderson, maya angelou, susan anthony, marie antoinette, mark antony,
  johnny appleseed, joan arc, louis armstrong, neil armstrong, benedict arnold, chester arthur, crispus attucks,
  jane austen, james baldwin, benjamin banneker, clara barton, ludwig beethoven, alexander bell, mary bethune,
  joe biden, joseph biden, buffalo bill, elizabeth blackwell, nellie bly, web bois, simon bolivar,
  napoleon bonaparte, daniel boone, jim bowie, ruby bridges, john brown, james buchanan, martin buren, aaron burr,
  george bush, john cabot, julius caesar, andrew carnegie, kit carson, rachel carson, jimmy carter, george carver,
  cesar chavez, shirley chisholm, winston churchill, william clark, henry clay, roberto clemente,
  grover cleveland, bill clinton, hillary clinton, william clinton, bessie coleman, christopher columbus,
  claudette colvin, james cook, calvin coolidge, hernan cortes, davy crockett, marie curie, george custer,
  charles darwin, charles dickens, emily dickinson, walt disney, dorothea dix, frederick douglass, francis drake,
  amelia earhart, thomas edison, albert einstein, dwight eisenhower, ike eisenhower, queen elizabeth,
  duke ellington, leif erikson, medgar evers, millard fillmore, ella fitzgerald, gerald ford, henry ford,
  anne frank, ben franklin, benjamin franklin, rosalind franklin, robert fulton, galileo galilei, mahatma gandhi,
  james garfield, king george, ruth ginsburg, john glenn, jane goodall, ulysses grant, nathanael greene,
  nathan hale, fannie hamer, alexander hamilton, john hancock, warren harding, kamala harris, benjamin harrison,
  william harrison, stephen hawking, rutherford hayes, patrick henry, matthew henson, herbert hoover,
  grace hopper, harry houdini, sam houston, henry hudson, dolores huerta, langston hughes, anne hutchinson,
  andrew jackson, stonewall jackson, john jay, thomas jefferson, mae jemison, andrew johnson, katherine johnson,
  lyndon johnson, john jones, chief joseph, frida kahlo, helen keller, jackie kennedy, jacqueline kennedy,
  john kennedy, robert kennedy, francis key, genghis khan, coretta king, martin king, marquis lafayette,
  robert lee, john lewis, meriwether lewis, abe lincoln, abraham lincoln, mary lincoln, charles lindbergh,
  ada lovelace, sybil ludington, douglas macarthur, dolley madison, james madison, ferdinand magellan,
  nelson mandela, francis marion, george marshall, john marshall, thurgood marshall, george mason,
  william mckinley, harvey milk, james monroe, samuel morse, lucretia mott, john muir, isaac newton,
  florence nightingale, richard nixon, sandra o'connor, georgia o'keeffe, annie oakley, barack obama,
  michelle obama, ellen ochoa, robert oppenheimer, jesse owens, thomas paine, rosa parks, louis pasteur,
  george patton, alice paul, william penn, frances perkins, john pershing, pablo picasso, franklin pierce,
  molly pitcher, edgar poe, james polk, marco polo, elvis presley, ronald reagan, paul revere, sally ride,
  jackie robinson, john rockefeller, eleanor roosevelt, franklin roosevelt, teddy roosevelt, theodore roosevelt,
  betsy ross, babe ruth, carl sagan, jonas salk, deborah sampson, dred scott, william shakespeare, alan shepard,
  william sherman, robert smalls, sonia sotomayor, elizabeth stanton, harriet stowe, william taft,
  maria tallchief, zachary taylor, mother teresa, nikola tesla, henry thoreau, jim thorpe, harry truman,
  donald trump, sojourner truth, harriet tubman, alan turing, nat turner, king tut, mark twain, john tyler,
  amerigo vespucci, queen victoria, leonardo vinci, booker washington, george washington, martha washington,
  daniel webster, noah webster, ida wells, phillis wheatley, walt whitman, eli whitney, laura wilder,
  roger williams, woodrow wilson, orville wright, wilbur wright, malcolm x`.split(/,\s*/),
);
const SURNAMES = new Set([...FAMOUS].map((name) => name.slice(name.indexOf(' ') + 1)));
/** These are given names too, but alone in a list they are more often presidents. */
const PRESIDENTS = /^(arthur|carter|jackson|madison|taylor|tyler)$/;

/** Takes plain words. "Paul Revere Express" counts. A child named Lincoln Marsh or Ben Washington does not. */
export function isFamous(words: readonly string[]): boolean {
  const [first = '', second] = words;
  if (second === undefined) return PRESIDENTS.test(first);
  return [second, words.at(-1)].some((last) => FAMOUS.has(`${first} ${last}`.replace('’', "'")));
}

export function isFamousSurname(word: string): boolean {
  return SURNAMES.has(word);
}
