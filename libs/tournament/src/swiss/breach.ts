import { allOf, joined, msg, type Message } from '@plunge/i18n';

/** A pairing rule that a draft breaks. It is `forced` if the best pairing breaks that rule as often. */
export type Breach = { teams: string[]; forced?: boolean } & (
  | { rule: 'rematch'; rounds: number[] }
  | { rule: 'same-school'; school: string }
  | { rule: 'dead-end'; round: number }
  | { rule: 'forbidden' | 'second-bye' | 'high-bye' | 'left-out' | 'placed-twice' | 'not-playing' }
);

const NO_CLEAN_ROUND = msg('stages.noCleanRound');
const WHY_FORCED: Partial<Record<Breach['rule'], Message>> = {
  rematch: NO_CLEAN_ROUND,
  forbidden: NO_CLEAN_ROUND,
  'second-bye': msg('stages.byeForced'),
  'same-school': msg('stages.schoolForced'),
};

export function describeBreach(breach: Breach, nameOf: (id: string) => string): Message {
  const what = whatIsWrong(breach, allOf(breach.teams.map(nameOf)));
  const why = breach.forced && WHY_FORCED[breach.rule];
  return why ? joined([what, why]) : what;
}

function whatIsWrong(breach: Breach, teams: Message): Message {
  switch (breach.rule) {
    case 'rematch':
      return msg('stages.rematch', { teams, count: breach.rounds.length, rounds: breach.rounds });
    case 'forbidden':
      return msg('stages.forbidden', { teams });
    case 'second-bye':
      return msg('stages.secondBye', { teams });
    case 'dead-end':
      return msg('stages.deadEnd', { round: breach.round });
    case 'same-school':
      return msg('stages.sameSchool', { teams, school: breach.school });
    case 'high-bye':
      return msg('stages.highBye', { teams });
    case 'left-out':
      return msg('stages.leftOut', { teams });
    case 'placed-twice':
      return msg('stages.placedTwice', { teams });
    case 'not-playing':
      return msg('stages.notPlaying', { teams });
  }
}
