// Not translated: these words are matched, and never shown.
/**
 * Given names that are common among children in the US, in lower case and without accents. It need not be
 * complete: a list is judged by its share of them. Names that are also places or everyday words are left out.
 */
const GIVEN_NAMES = new Set(
  `aaliyah aarav aaron abby abdul abel abigail abraham ada adam addison aditya adrian adriana ahmed aidan aiden
  aisha al alan albert alejandra alejandro alex alexa alexander alexandra alexis ali alice alicia alison allison
  alyssa amanda amara amari amelia amir amy ana ananya andre andrea andres andrew andy angel angela anika ann anna
  anne annie anthony antonio aria ariana arjun arthur asher ashley aubrey audrey ava avery axel barbara bea beatriz
  bella ben benjamin beth bianca bill billy blake bo bob bobby brandon brayden brian brianna brody brooke bryan
  caleb cameron camila carl carla carlos carmen carol caroline carson carter catherine cecilia charles charlie
  charlotte chloe chris christian christina christopher claire clara cody cole colin colton connor cooper cora cy
  daisy dalia damian dan dana daniel daniela danny darius dave david deja delilah deshawn destiny dev devin di diana
  diego dominic dylan easton ed eddie eduardo edward eleanor elena eli eliana elias elijah eliza elizabeth ella
  ellie elliot emilia emiliano emilio emily emma eric erin esteban esther ethan eva evan eve evelyn everett everly
  ezekiel ezra fatima felipe felix fernanda fernando finn fiona flo francisco frank fred gabe gabriel gabriela
  gabriella gael gavin gemma george gia gianna grace gracie graham grayson greg gus hailey hal hana hannah harper
  harry hassan hazel hector helen henry holly hugo hunter ian ibrahim ida imani ines iris isaac isabel isabella
  isabelle isaiah isla ivan ivy jace jack jackson jacob jada jade jaden jake jalen jamal james jamie jane jasmine
  jason javier jaxon jay jayden jayla jeff jenna jennifer jenny jeremiah jeremy jesse jessica jesus jill jim jimmy jin
  jo joe joel john johnny jon jonah jonathan jordan jorge jose joseph josephine josh joshua josiah josie juan jude
  julia julian juliana julie justin kai kaitlyn karen karim kate katherine katie kayden kayla kaylee keisha kelly
  ken kendall kenji kevin khalil kiara kim kimberly kinsley kit kofi kyle kylie laila landon laura lauren layla leah
  leila leilani lena leo leon leonardo levi liam lila lillian lily lisa liz logan lola lou luca lucas lucia lucy luis
  luke luna lydia mackenzie maddie madeline madelyn madison mae makayla malik manuel marco marcus margaret maria
  mariah mariana mario mark marta mary maryam mason mateo matt matthew max maya megan mei melanie mia micah michael
  michelle miguel mike mila miles milo min mina mohamed mohammed molly morgan muhammad nadia naomi natalia natalie
  nathan nathaniel ned nevaeh nia nicholas nick nico nicolas nicole nina noah noel nolan noor nora olive oliver
  olivia omar oscar owen pablo paige paisley parker pat patrick paul paula pedro penelope pete peter peyton phoebe
  piper priya quinn rachel rafael rahul raj raul ravi ray rebecca reese ricardo richard riley rob robert roberto
  rohan rosa rose rowan ruby ruth ryan ryder sadie sally sam samantha samir samuel santiago sara sarah sawyer
  scarlett scott sean sebastian sergio seth sienna silas simon skylar sofia sophia sophie stella stephanie stephen
  steve steven sue susan sydney talia tara taylor ted tess tessa theo theodore thomas tiana tim timothy tina toby
  tom tomas tommy tony trevor tristan tyler uma valentina valeria vanessa vera victor victoria vincent violet vivian
  wei wendy wesley will william willow wyatt xavier ximena yara yasmin yuki yusuf zach zachary zara zayn zoe zoey`.split(
    /\s+/,
  ),
);

/** Common surnames in the US, on the same terms. None is a given name above. */
const SURNAMES = new Set(
  `abdi acosta adeyemi aguilar allen alvarado alvarez anderson bailey baker barnes begay bennett brooks brown bryant
  burns butler campbell castillo castro chan chang chavez chen cho choi chung clark cohen coleman collins contreras
  cook cox cruz davis delgado desai diaz dominguez edwards ellis espinoza estrada evans ferguson fernandez fisher
  flores foster freeman garcia garza gibson gomez gonzales gonzalez gordon gupta gutierrez guzman hale hansen harris
  hayes henderson hernandez herrera hoang hoffman howard huang hughes hussain huynh ito ivanov jenkins jensen jimenez
  johnson jones kang kaur khan kowalski kumar larson le lee lewis li lin liu lopez martin martinez mcdonald medina
  mejia mendez mendoza mensah meyer miller mitchell moore morales moreno morris munoz murphy murray myers nakamura
  nelson nguyen nowak nunez o'brien o'connor okafor olson ortega ortiz patel patterson pena perez perry peterson pham
  phillips powell rahman ramirez ramos reddy reed reyes reynolds richardson rios rivera roberts robinson rodriguez
  rogers rojas romero ross rossi ruiz russell salazar sanchez sanders sandoval santos sato schmidt shah sharma silva
  simmons singh smith snyder soto stevens stewart sullivan suzuki tanaka thompson torres tran turner valdez vang
  vargas vasquez vazquez vega vu wagner walker wallace wang ward watson weber williams wilson wong wright wu xiong xu
  yamamoto yang yazzie zhang zhao zhou`.split(/\s+/),
);

/** A word without its case, accents or closing period. */
export function plainWord(word: string): string {
  const bare = /^[ -~]*$/.test(word) ? word : word.normalize('NFD').replace(/\p{M}/gu, '');
  return bare.toLowerCase().replace(/\.$/, '');
}

export function isSurname(word = ''): boolean {
  return plainWord(word.replace('’', "'"))
    .split('-', 2)
    .some((part) => SURNAMES.has(part));
}

/** "Mary-Kate" counts as Mary. */
export function isGivenName(word = ''): boolean {
  return GIVEN_NAMES.has(plainWord(word).split('-', 1)[0] ?? '');
}
