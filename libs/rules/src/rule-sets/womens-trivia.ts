import type { RuleSet } from '../rule-set';

export const WOMENS_TRIVIA_GAMES: readonly RuleSet[] = [
  {
    id: 'womens/knowing-notables',
    name: 'Knowing Notables',
    edition: 'womens',
    mechanic: 'guess-budget',
    cards: 3,
    guessesPerCard: 3,
    guessesInAll: 5,
    packs: ['womens-notables'],
    deal: 'Deal each team 3 notable cards, picture up.',
    setUp: 'Each team may read the fact sides of its own cards.',
    prompt:
      '{lead}: show her picture and give a new clue (first name, keyword or quote). Listen for her full name.',
    steps: [
      'The first team shows the picture on one card and gives a clue: her first name, a keyword or a quote. Each may be used once a card.',
      'After every clue the other team guesses her full name, or passes. Passing gives up the card but costs no guess.',
      'When the guessers are out of cards or of guesses, the teams change roles.',
    ],
    example:
      'The Foxes name all three in four guesses, and the Owls all three in five, so the Foxes win. Two each would be a tie, however many guesses it took.',
  },
  {
    id: 'womens/knowing-notables-starter',
    name: 'Knowing Notables Starter',
    edition: 'womens',
    starter: true,
    mechanic: 'most-right',
    cards: 4,
    swap: 'each-card',
    keepsCards: true,
    packs: ['womens-notables'],
    deal: 'Deal each team 4 notable cards, picture up.',
    setUp: 'Each team may read the fact sides of its own cards.',
    prompt: '{lead}: show a picture and say her name. One guess at her Primary Era for {other}.',
    steps: [
      'The first team shows a picture and says who she is. The other team guesses her Primary Era.',
      'A right guess wins the card. After a wrong one, the team that showed it keeps it.',
      'The teams change roles after every card.',
    ],
    example:
      "The Foxes win three of the Owls' cards and keep two of their own. That is five cards to three, so the Foxes win.",
  },
  {
    id: 'womens/challenge',
    name: 'Challenge',
    edition: 'womens',
    mechanic: 'most-right',
    cards: 3,
    swap: 'each-card',
    option: {
      name: 'Skip It',
      effect: 'The asker discards that card and asks the same number from a fresh one.',
    },
    packs: ['womens-challenge', 'womens-power'],
    deal: 'Deal each team 3 Challenge cards, face down. Each may look, and trade one for a new card.',
    setUp: 'Keep the Power cards face down in a pile.',
    prompt: '{lead}: draw a Power card and ask that number from an unused card. One answer for {other}.',
    steps: [
      'The first team draws a Power card and reads the question with that number from any of its cards. That card is then used up.',
      'The other team gives one answer.',
      'The teams change roles after every question.',
    ],
    example:
      'The Owls draw a 2 and ask question 2. The Foxes call Skip It, hear question 2 of a new card and get it right. They end two answers to one ahead, and win.',
  },
  {
    id: 'womens/era-caption-match',
    name: 'Era Caption Match',
    edition: 'womens',
    mechanic: 'fewest-guesses',
    guesses: 2,
    packs: ['womens-eras'],
    deal: 'Deal each team 3 era cards, face down.',
    setUp: 'Each team may look at its own cards.',
    prompt: "{lead}: read all three captions, then one card's women and era. Which caption is it, {other}?",
    steps: [
      'The first team reads out its three captions. It then chooses one card and reads its three women and its era.',
      'The other team has two tries at which caption is theirs. Then the teams change roles.',
    ],
    example: 'The Foxes find the caption on their second try. The Owls miss twice, so the Foxes win.',
  },
  {
    id: 'womens/era-iq',
    name: 'Era IQ',
    edition: 'womens',
    mechanic: 'fewest-guesses',
    guesses: 2,
    packs: ['womens-eras', 'womens-power'],
    deal: 'Deal each team 1 era card and 1 Power card, face down.',
    setUp:
      'Each team may look at its own cards. The Power number says which woman on the card is the answer. On a 4, the team holding it chooses.',
    prompt:
      '{lead}: give the era, icons, one fact and the three names. After a wrong guess, read her other fact.',
    steps: [
      'The first team reads out the era, the icons, one fact about its woman, and all three names.',
      'The other team guesses which she is. If it is wrong, it hears her second fact and guesses once more.',
      'Then the teams change roles.',
    ],
    example: 'The Foxes are right after one fact. The Owls need both facts, so the Foxes win.',
  },
];
