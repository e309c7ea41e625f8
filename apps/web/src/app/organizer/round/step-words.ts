import { counted } from '../parts/wording';
import { roundName, type Day, type Step } from './day';

interface StepWords {
  heading: string;
  advice: string;
  /** The button. There is none while the tables play. */
  action?: string;
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function stepWords(step: Step, day: Day): StepWords {
  const current = capital(roundName(day.current, 'this round'));
  const draft = roundName(day.drafts, 'the next round');
  const next = roundName(day.toPair, 'the next round');
  switch (step) {
    case 'add-teams':
      return {
        heading: 'First, the teams',
        advice: 'A round needs two teams in one division that are expected or present.',
        action: 'Add teams',
      };
    case 'pair':
      return day.current.length === 0
        ? {
            heading: 'Ready for round 1',
            advice: 'Pairing makes a draft. Nobody else sees it until you publish it.',
            action: `Pair ${next}`,
          }
        : {
            heading: `${current} is finished`,
            advice: 'Every result is in. Mark any team that has left or arrived in Teams, then pair.',
            action: `Pair ${next}`,
          };
    case 'pair-again':
      return {
        heading: `${capital(draft)} is out of date`,
        advice: 'The teams have changed since this draft was made.',
        action: `Pair ${draft} again`,
      };
    case 'publish':
      return {
        heading: `${capital(draft)} is drafted`,
        advice: 'Look it over. Publishing sends it to the tables and the public page.',
        action: `Publish ${draft}`,
      };
    case 'start':
      return {
        heading: `${current} is published`,
        advice: 'The tables have their matches. Start when everyone is seated.',
        action: 'Start the clock',
      };
    case 'resume':
      return {
        heading: `${current} is paused`,
        advice: 'The clock is stopped on every screen.',
        action: 'Resume the clock',
      };
    case 'wait':
      return {
        heading: `${current} is under way`,
        advice: `Waiting for ${counted(day.unfinished.length, 'result')}. For a paper sheet, choose its table below.`,
      };
    case 'awards':
      return {
        heading: 'All rounds are played',
        advice: 'Well done. To play on, plan more rounds in Settings.',
        action: 'On to the awards',
      };
  }
}
