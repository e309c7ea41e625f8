import { counted, listed } from '../../ui/wording';
import { nextWave } from '../state/waves';
import { roundName, type Day, type Step } from '../state/day';

interface StepWords {
  heading: string;
  advice: string;
  /** The button. There is none while the tables play. */
  action?: string;
}

const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const being = (round: string): string =>
  `${round} ${/^(?!Wave).*(finals$| and )/.test(round) ? 'are' : 'is'}`;

function whatComesNext({ beginning }: Day): string {
  const stages = new Set(beginning.map(({ name, teamCount }) => `${name} (${counted(teamCount, 'team')})`));
  return stages.size > 0 ? `Next: ${listed([...stages])}. ` : '';
}

function reviewFirst({ inReview }: Day): string | undefined {
  return inReview.length > 0
    ? `Review the sheets of ${counted(inReview.length, 'match', 'matches')} first, since the standings may change.`
    : undefined;
}

/** The only clocks that have yet to start are those of single matches. */
function waitsAlone({ tables }: Day): boolean {
  return tables.every(
    ({ match, clock }) => match.ownClock ?? (clock.runningSince !== null || clock.spent > 0),
  );
}

export function stepWords(step: Step, day: Day): StepWords {
  // A division that ended earlier would otherwise leave the others' round with no name.
  const playing = day.current.filter(({ id }) => day.unfinished.some(({ roundId }) => roundId === id));
  const round = roundName(playing.length > 0 ? playing : day.current, 'this round');
  const wave = Math.max(...day.current.map((each) => each.wave));
  const inWaves = step !== 'pair' && (wave > 1 || day.waiting.length > 0);
  const current = inWaves ? `Wave ${wave} of ${round}` : capital(round);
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
            heading: `${being(current)} finished`,
            advice: `${reviewFirst(day) ?? 'Every result is in.'} ${whatComesNext(day)}If a team has left or arrived, say so under Teams before you pair.`,
            action: `Pair ${next}`,
          };
    case 'pair-again':
      return {
        heading: `${being(capital(draft))} out of date`,
        advice: 'The teams have changed since this draft was made.',
        action: `Pair ${draft} again`,
      };
    case 'publish':
      return {
        heading: `${being(capital(draft))} drafted`,
        advice: 'Look it over. Publishing sends it to the tables and the public page.',
        action: `Publish ${draft}`,
      };
    case 'start':
      if (waitsAlone(day)) {
        return {
          heading: 'A match is waiting for its clock',
          advice:
            'A replay or a late match has a whole clock of its own. Start it when its teams are seated.',
          action: 'Start its clock',
        };
      }
      return {
        heading: `${being(current)} published`,
        advice: 'The tables have their matches. Start when everyone is seated.',
        action: 'Start the clock',
      };
    case 'resume':
      return {
        heading: `${being(current)} paused`,
        advice: day.tables.some(({ clock }) => clock.runningSince !== null)
          ? 'The clock is stopped at some tables, and runs at others.'
          : 'The clock is stopped at every table below.',
        action: 'Resume the clock',
      };
    case 'wait':
      return {
        heading: `${being(current)} under way`,
        advice: `Waiting for ${counted(day.unfinished.length, 'result')}. Choose a table below to enter its result, a forfeit or extra time.`,
      };
    case 'next-wave':
      return {
        heading: `${being(current)} finished`,
        advice: `${counted(day.waiting.length, 'match', 'matches')} still to play in this round. Calling a wave sends its matches to the phones.`,
        action: `Call wave ${nextWave(day.waiting).wave}`,
      };
    case 'break-tie':
      return {
        heading: 'A tie decides who goes on',
        advice: 'Say below how it is settled. Then you can publish the draft.',
      };
    case 'decide':
      return {
        heading: 'The bracket needs you',
        advice: 'Answer the question above, and it can go on.',
      };
    case 'awards':
      return {
        heading: 'All rounds are played',
        advice: reviewFirst(day) ?? 'Well done. To play on, add a round below, or a stage in Settings.',
        action: 'On to the awards',
      };
  }
}
