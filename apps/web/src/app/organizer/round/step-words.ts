import { allOf, joined, messageOf, msg, type Message } from '@plunge/i18n';
import { nextWave } from '../state/waves';
import type { Day, Step } from '../state/day';
import { whichRound } from './which-round';

/** A longer list ends with how many more there are. */
export const MAX_LISTED = 8;

interface StepWords {
  heading: Message;
  advice: Message;
  /** The button. There is none while the tables play. */
  action?: Message;
}

function whatComesNext({ beginning }: Day): Message[] {
  const stages = new Map(
    beginning.map((stage) => [
      `${stage.name} ${stage.teamCount}`,
      msg('round.stageWithTeams', { stage: messageOf(stage, 'name'), count: stage.teamCount }),
    ]),
  );
  return stages.size > 0
    ? [msg('round.nextStages', { stages: allOf([...stages.values()], MAX_LISTED) })]
    : [];
}

function reviewFirst({ inReview }: Day): Message | undefined {
  return inReview.length > 0 ? msg('round.reviewFirst', { count: inReview.length }) : undefined;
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
  const round = whichRound(playing.length > 0 ? playing : day.current);
  const wave = Math.max(...day.current.map((each) => each.wave));
  const inWaves = step !== 'pair' && (wave > 1 || day.waiting.length > 0);
  const current = (state: 'finished' | 'published' | 'paused' | 'playing'): Message =>
    inWaves ? msg(`round.${state}Wave`, { ...round, wave }) : msg(`round.${state}`, round);
  const draft = whichRound(day.drafts);
  const next = whichRound(day.toPair);
  switch (step) {
    case 'add-teams':
      return {
        heading: msg('round.teamsFirst'),
        advice: msg('round.needsTwoTeams'),
        action: msg('round.addTeams'),
      };
    case 'pair':
      return day.current.length === 0
        ? {
            heading: msg('round.ready'),
            advice: msg('round.pairingMakesDraft'),
            action: msg('round.pair', next),
          }
        : {
            heading: current('finished'),
            advice: joined([
              reviewFirst(day) ?? msg('round.allResultsIn'),
              ...whatComesNext(day),
              msg('round.updateTeams'),
            ]),
            action: msg('round.pair', next),
          };
    case 'pair-again':
      return {
        heading: msg('round.outdated', draft),
        advice: msg('round.teamsChanged'),
        action: msg('round.pairRoundAgain', draft),
      };
    case 'publish':
      return {
        heading: msg('round.drafted', draft),
        advice: msg('round.lookItOver'),
        action: msg('round.publish', draft),
      };
    case 'start':
      if (waitsAlone(day)) {
        return {
          heading: msg('round.matchWaiting'),
          advice: msg('round.ownClockAdvice'),
          action: msg('round.startItsClock'),
        };
      }
      return {
        heading: current('published'),
        advice: msg('round.startAdvice'),
        action: msg('round.startClock'),
      };
    case 'resume':
      return {
        heading: current('paused'),
        advice: day.tables.some(({ clock }) => clock.runningSince !== null)
          ? msg('round.someStopped')
          : msg('round.allStopped'),
        action: msg('round.resumeClock'),
      };
    case 'wait':
      return {
        heading: current('playing'),
        advice: msg('round.waitingFor', { count: day.unfinished.length }),
      };
    case 'next-wave':
      return {
        heading: current('finished'),
        advice: msg('round.stillToPlay', { count: day.waiting.length }),
        action: msg('round.callWave', { wave: nextWave(day.waiting).wave }),
      };
    case 'break-tie':
      return {
        heading: msg('round.tieToBreak'),
        advice: msg('round.tieAdvice'),
      };
    case 'decide':
      return {
        heading: msg('round.bracketQuestion'),
        advice: msg('round.bracketAdvice'),
      };
    case 'awards':
      return {
        heading: msg('round.allPlayed'),
        advice: reviewFirst(day) ?? msg('round.wellDone'),
        action: msg('round.toAwards'),
      };
  }
}
