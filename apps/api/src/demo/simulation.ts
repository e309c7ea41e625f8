import { setTimeout } from 'node:timers/promises';
import type { INestApplicationContext } from '@nestjs/common';
import {
  currentRounds,
  found,
  isUnfinished,
  nextRound,
  publishRounds,
  Refusal,
  workClock,
  type Actor,
  type Facts,
  type Match,
  type Table,
} from '@plunge/event';
import { timeLeft } from '@plunge/tournament';
import { DraftingService } from '../pairing/drafting.service';
import { Database } from '../storage/database/database';
import { SheetsService } from '../storage/database/sheets.service';
import { isSimulated, tapAt } from './simulated-table';

const STEP_MS = 1000;
const TAPS_A_SECOND = 0.2;

/** Runs an event as an organizer and monitors would, through the same commands. A person may step in at any point. */
export class Simulation {
  constructor(
    private readonly app: INestApplicationContext,
    private readonly by: Actor,
  ) {}

  /** Pairs, publishes and starts the next round, if one is planned. */
  async startRound(): Promise<void> {
    const facts = await this.facts();
    const rounds = facts.stages.all.flatMap((stage) => {
      const next = nextRound(facts, stage);
      return next ? { stageId: stage.id, number: next.number } : [];
    });
    if (rounds.length === 0) return;
    const { roundIds } = await this.app.get(DraftingService).draft(this.by, { rounds });
    const database = this.app.get(Database);
    await database.act(this.by, publishRounds, { roundIds });
    await database.act(this.by, workClock, { action: 'start', roundIds });
  }

  /** A whole round, at once. */
  async playRound(): Promise<void> {
    await this.startRound();
    const facts = await this.facts();
    await Promise.all(unfinished(facts).map((match) => this.tap(facts, match, Infinity)));
  }

  async freeTableCode(): Promise<string> {
    return freeTable(await this.facts()).code;
  }

  /** Plays at a pace that can be watched, until told to stop. */
  async playOn(stopped: Promise<void>): Promise<void> {
    while (await Promise.race([stopped, setTimeout(STEP_MS, true, { ref: false })])) {
      // Whoever is at the desk may have made the next step impossible, as by withdrawing teams. Then it waits for them.
      await this.step().catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
    }
  }

  private async step(): Promise<void> {
    const facts = await this.facts();
    const open = unfinished(facts);
    if (open.length === 0) return this.startRound();
    const playing = open.filter(
      (match) => this.isOurs(facts, match, open.length === 1) && Math.random() < TAPS_A_SECOND,
    );
    await Promise.all(
      playing.map((match) => this.tap(facts, match, match.tableId === freeTable(facts).id ? Infinity : 1)),
    );
  }

  /** The free table is kept for a visitor until all others have finished. A visitor's match is left alone until its time is up. */
  private isOurs(facts: Facts, match: Match, isLast: boolean): boolean {
    const { clock } = found(facts.rounds.get(match.roundId), 'round');
    if (clock.runningSince === null && clock.spent > 0) return false;
    const visited = facts.sheets.where('matchId', match.id).some((sheet) => !isSimulated(sheet));
    if (visited) return match.progress?.games.length === 0 && timeLeft(clock, Date.now()) < 0;
    return isLast || match.tableId !== freeTable(facts).id;
  }

  private tap(facts: Facts, match: Match, taps: number): Promise<void> {
    return tapAt(this.app.get(SheetsService), facts, match, { taps });
  }

  private facts(): Promise<Facts> {
    return this.app.get(Database).facts(this.by.eventId);
  }
}

function freeTable(facts: Facts): Table {
  return found(facts.tables.all[0], 'table');
}

function unfinished(facts: Facts): Match[] {
  return currentRounds(facts).flatMap(({ id }) => facts.matches.where('roundId', id).filter(isUnfinished));
}
