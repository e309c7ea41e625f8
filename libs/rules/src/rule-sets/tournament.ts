import type { RuleSet } from '../rule-set';

export const TOURNAMENT_GAMES: readonly RuleSet[] = [
  {
    id: 'tournament/dashing-presidents',
    name: 'Dashing Presidents',
    edition: 'tournament',
    mechanic: 'race',
    seconds: 60,
    checker: 'presidents',
    packs: ['presidents'],
    deal: 'Deal 4 portrait cards, face down, to each of three players a team.',
    setUp: 'Players wait for their own turn to look.',
    prompt: 'Say "Ready, Set, HistoryPlunge", and listen for the first "HistoryPlunge".',
    rightIf: 'all three hands run from earliest president to latest',
    steps: [
      'On "Ready, Set, HistoryPlunge", each team\'s first player turns over four cards and lines them up, earliest president first.',
      'That player calls "Go" and takes their hands off. The second player does the same.',
      'The third player sorts, then calls "HistoryPlunge".',
    ],
    example:
      'The Owls call first, but have Lincoln ahead of Polk. The Foxes called 40 seconds later with three good hands, so the Foxes win.',
    houseRules: [
      'Peeking early, or touching a hand after "Go", makes that hand wrong.',
      'A team of two sends its first player again for the third leg, and a lone player runs every leg. A bigger team fields three.',
      'Two Clevelands, or two Trumps, in one hand take one of his numbers each.',
    ],
    settings: ['twoTermNumbers'],
  },
  {
    id: 'tournament/play-the-dates',
    name: 'Play the Dates',
    edition: 'tournament',
    mechanic: 'tricks',
    tricks: 6,
    picksPeriod: true,
    checker: 'years',
    packs: ['timeline'],
    deal: 'Deal each team 6 silver timeline cards of the period.',
    setUp:
      'The first team chooses it: 1400s–1700s (red backs), 1800s (blue) or 1900 to now (green). Leave out gold cards, and use only the blue fact and date at the top.',
    prompt: '{lead}: read a fact and call "before" or "after". The same year goes to {other}.',
    steps: [
      'The leader hides a card, reads out its fact but not its date, and calls "before" or "after".',
      'The other team plays a card. It takes the trick with a year on the side that was called, or with the very same year. Any other year leaves the trick with the leader.',
    ],
    example:
      'The Owls lead a fact from 1776 and call "before". The Foxes would take the trick with 1620 or 1776. They play 1787, so it goes to the Owls.',
    settings: ['period'],
  },
  {
    id: 'tournament/whos-the-president',
    name: "Who's the President?",
    edition: 'tournament',
    mechanic: 'fewest-guesses',
    guesses: 3,
    checker: 'president-clues',
    packs: ['presidents'],
    deal: 'Deal each team 1 president fact card.',
    prompt:
      "{lead}: give one clue (his first name, the First Lady's, his vice president, or party and terms).",
    steps: [
      'The first team gives a clue to its president, and the other team makes one guess.',
      'There are four clues to choose from, in any order: his first name; the First Lady\'s first name; his vice president; his party and terms served. "None listed" counts as a clue.',
      "Terms are given as less than 1, 1, between 1 and 2, 2, or more than 2. The card's color shows the party: purple for none, green Federalist, turquoise Democrat-Republican, blue Democrat, tan Whig, red Republican.",
      'After a right guess or three wrong ones, the teams change roles.',
    ],
    example:
      'The Foxes hear "James", guess Monroe, hear "Dolley" and get Madison: two guesses. The Owls need three for theirs, so the Foxes win.',
  },
  {
    id: 'tournament/knowing-notables',
    name: 'Knowing Notables',
    edition: 'tournament',
    mechanic: 'most-right',
    cards: 3,
    swap: 'halfway',
    packs: ['notables'],
    deal: 'Deal each team 3 notable cards, with frames over the names.',
    setUp: 'With no monitor, each team pulls its cards unseen from the middle of the deck.',
    prompt: '{lead}: show either side of a card. One guess for {other}.',
    steps: [
      'The first team holds up a card, with whichever side it likes showing. The other team gets one guess at who it is.',
      'After all three cards, the teams change roles.',
    ],
    example:
      'The Foxes name two of three, and the Owls one. The Foxes win. Had nobody named any, it would be a tie.',
  },
];
