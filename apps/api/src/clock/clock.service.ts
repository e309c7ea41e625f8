import { Injectable } from '@nestjs/common';
import type { ClockAction } from '@plunge/contracts';
import type { MatchFormat } from '@plunge/rules';
import { addTime, newClock, pauseClock, startClock, type Clock } from '@plunge/tournament';
import { Database } from '../database/database';
import type { Actor } from '../history/actor';
import { found, Refusal } from '../refusal';
import { Round } from '../rounds/round.entity';
import { currentRounds } from '../rounds/stage-record';

/** A race to a number of points has a clock that never runs. */
export function clockFor({ ending }: MatchFormat): Clock {
  return newClock(ending.kind === 'timed' ? ending.minutes * 60_000 : 0);
}

function after(clock: Clock, action: ClockAction, now: number): Clock {
  if (action.action === 'add-time') return addTime(clock, action.seconds * 1000);
  return action.action === 'start' ? startClock(clock, now) : pauseClock(clock, now);
}

function describe(action: ClockAction): string {
  if (action.action !== 'add-time')
    return action.action === 'start' ? 'Started the clock.' : 'Paused the clock.';
  return action.seconds < 0
    ? `Took ${-action.seconds} seconds off the clock.`
    : `Added ${action.seconds} seconds to the clock.`;
}

/** Each round has its own clock, so that a table still on the last round keeps its time. Divisions share one by being moved together. */
@Injectable()
export class ClockService {
  constructor(private readonly database: Database) {}

  act(by: Actor, action: ClockAction): Promise<void> {
    const now = Date.now();
    return this.database.act(by, async (transaction) => {
      const facts = await transaction.facts();
      const rounds =
        action.roundIds?.map((id) => found(facts.rounds.get(id), 'round')) ?? currentRounds(facts);
      if (rounds.length === 0 || rounds.some(({ publishedAt }) => publishedAt === null)) {
        throw new Refusal('conflict', 'Publish the round before using its clock.');
      }
      transaction.note(describe(action));
      for (const { id, clock, format } of rounds) {
        if (format.ending.kind === 'timed')
          await transaction.update(Round, id, { clock: after(clock, action, now) });
      }
    });
  }
}
