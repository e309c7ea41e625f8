// Not translated: the settings' words are part of the file's layout.
// The settings in a stage detail: "format: pools; rounds: 3".
import { type Message, msg } from '@plunge/i18n';
import { DEFAULT_SCORING, type Scoring, TEAM_STATUSES, type TeamStatus, TIEBREAKS } from '@plunge/tournament';
import { quoted } from '../cell-text';
import { isFault } from '../file-refusal';
import { roundIn, wholeNumber } from './numbers';

export interface StageSetting {
  kind: 'swiss' | 'round-robin';
  plannedRounds?: number;
  carryOver: boolean;
  /** It is for the teams that a cut left, and the stage for the others is not in the file. */
  takesTheRest: boolean;
}

export interface EntrySetting {
  pool?: string;
  /** The team's status when the stage finished, if it has changed since. */
  status?: TeamStatus;
}

const MAX_FOR_A_BYE = 1_000;

function written(values: Record<string, string | number | false | undefined>): string {
  return Object.entries(values)
    .flatMap(([key, value]) => (value === undefined || value === false ? [] : `${key}: ${value}`))
    .join('; ');
}

/** The value under each key, or what is wrong with the text. */
function valuesIn<Key extends string>(
  text: string,
  allowed: Record<Key, (value: string) => boolean>,
): Partial<Record<Key, string>> | Message {
  const keys = Object.keys(allowed) as Key[];
  const values: Partial<Record<Key, string>> = {};
  for (const part of text.split(';').filter((each) => each.trim() !== '')) {
    const [name, value = '', extra] = part.split(':').map((each) => each.trim().toLowerCase());
    const key = keys.find((each) => each === name);
    if (!key) return msg('reading.details.unknownSetting', { text: quoted(part), settings: keys.join(', ') });
    if (key in values) return msg('reading.details.settingTwice', { setting: key });
    if (extra !== undefined || !allowed[key](value))
      return msg('reading.details.badValue', { text: quoted(part) });
    values[key] = value;
  }
  return values;
}

const oneOf =
  (...words: readonly string[]) =>
  (value: string): boolean =>
    words.includes(value);

export function stageText({ kind, plannedRounds, carryOver, takesTheRest }: StageSetting): string {
  return written({
    format: kind === 'swiss' ? 'swiss' : 'pools',
    rounds: plannedRounds,
    'carry over': carryOver && 'yes',
    takes: takesTheRest && 'the rest',
  });
}

export function stageIn(text: string): StageSetting | Message {
  const values = valuesIn(text, {
    format: oneOf('swiss', 'pools'),
    rounds: (value) => typeof roundIn(value) === 'number',
    'carry over': oneOf('yes', 'no'),
    takes: oneOf('the rest'),
  });
  if (isFault(values)) return values;
  return {
    kind: values.format === 'pools' ? 'round-robin' : 'swiss',
    plannedRounds: values.rounds === undefined ? undefined : Number(roundIn(values.rounds)),
    carryOver: values['carry over'] === 'yes',
    takesTheRest: values.takes !== undefined,
  };
}

export function entryText({ pool, status }: EntrySetting): string {
  return written({ pool, status });
}

export function entryIn(text: string): EntrySetting | Message {
  const values = valuesIn(text, { pool: (value) => value !== '', status: oneOf(...TEAM_STATUSES) });
  if (isFault(values)) return values;
  return { pool: values.pool, status: TEAM_STATUSES.find((each) => each === values.status) };
}

export function scoringText({ bye, missedRounds, tiebreaks }: Scoring): string {
  return written({ bye, 'missed rounds': missedRounds, tiebreaks: tiebreaks.join(' ') });
}

export function scoringIn(text: string): Scoring | Message {
  const named = (list: string): Scoring['tiebreaks'] =>
    [...new Set(list.split(' '))].flatMap((word) => TIEBREAKS.filter((each) => each === word));
  const values = valuesIn(text, {
    bye: (value) => value === 'typical' || (wholeNumber(value) ?? Infinity) <= MAX_FOR_A_BYE,
    'missed rounds': oneOf('draw', 'zero'),
    tiebreaks: (value) => value !== '' && named(value).join(' ') === value,
  });
  if (isFault(values)) return values;
  return {
    bye: wholeNumber(values.bye ?? '') ?? 'typical',
    missedRounds: values['missed rounds'] === 'zero' ? 'zero' : 'draw',
    tiebreaks: values.tiebreaks ? named(values.tiebreaks) : DEFAULT_SCORING.tiebreaks,
  };
}
