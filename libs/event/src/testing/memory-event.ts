// Runs an event in memory, by the commands and queries that the server uses.
import {
  newTeamSchema,
  type Consent,
  type DraftRequest,
  type NewTeam,
  type TeamChange,
  type TopicName,
  type TopicParams,
  type Topics,
} from '@plunge/contracts';
import type { Outcome } from '@plunge/rules';
import { firstSheet, record, withSecret, type Sheet, type Tap } from '@plunge/scoresheet';
import { pairSwiss, seededRandom } from '@plunge/tournament';
import { act } from '../commands/act';
import { listHistory } from '../commands/history/list-history';
import { undo } from '../commands/history/undo';
import { jobsFor, saveDrafts, swissInputs } from '../commands/play/draft-rounds';
import { publishRounds } from '../commands/play/rounds';
import type { Correction } from '../commands/results/correct';
import { enterResult } from '../commands/results/corrections';
import { previewCorrection, saveCorrection } from '../commands/results/save-correction';
import { newEvent, setUpEvent } from '../commands/settings/new-event';
import { takeSheets } from '../commands/sheets/take-sheets';
import { addTeams, changeTeam } from '../commands/teams/teams';
import type { Actor } from '../model/actor';
import { emptyFacts, type Facts } from '../model/facts';
import { Journal } from '../model/journal';
import { MemoryStore } from '../model/memory-store';
import { found } from '../model/refusal';
import type { RowReader } from '../model/row-store';
import { slugFor } from '../model/slug';
import type { Sources } from '../model/sources';
import { Transaction, type Command } from '../model/transaction';
import { publicFacts } from '../queries/public/public-facts';
import { standingsReport } from '../queries/public/standings-report';
import { snapshotOf } from '../queries/snapshots';

export const ORGANIZER = { organizerId: 'organizer', name: 'Organizer' };

let made = 0;

export class MemoryEvent {
  /** It moves only when a test moves it, and by a millisecond for each write. */
  now = Date.UTC(2026, 3, 18, 13);
  facts!: Facts;
  private msPerWrite = 1;
  private stored?: RowReader;
  private readonly random = seededRandom(`event ${made++}`);

  static async create(teams: (string | Partial<NewTeam>)[], name = 'Spring Plunge') {
    const event = new MemoryEvent();
    const roster = teams.map((team) => newTeamSchema.parse(typeof team === 'string' ? { name: team } : team));
    const slug = slugFor(name, new Set());
    event.facts = emptyFacts(newEvent(event.sources, { name, slug, timeZone: 'America/New_York' }));
    await event.write((transaction) => setUpEvent(transaction, ORGANIZER.organizerId, roster));
    return event;
  }

  get sources(): Sources {
    const randomInt = (below: number) => Math.floor(this.random() * below);
    return {
      now: this.now,
      randomInt,
      newId: () => randomInt(36 ** 6).toString(36) + randomInt(36 ** 6).toString(36),
    };
  }

  /** From now on a write takes no time, so that clocks show whole minutes. */
  freezeTime() {
    this.msPerWrite = 0;
  }

  pass(minutes: number) {
    this.now += minutes * 60_000;
  }

  /** A write that is kept wholly or not at all. */
  async write<Result>(command: Command<Result>, journal?: Journal, organizerId?: string) {
    const store = new MemoryStore(this.facts, this.stored);
    const result = await command(new Transaction(store, this.sources, journal, organizerId));
    [this.facts, this.stored] = [await store.facts(), store];
    this.now += this.msPerWrite;
    return result;
  }

  /** An organizer's write, which goes into the history. */
  act<Result>(command: Command<Result>, by: Partial<Actor & { name: string }> = {}) {
    const journal = new Journal();
    const actor = { ...ORGANIZER, eventId: this.facts.event.id, ...by };
    return this.write(
      async (transaction) => (await act(transaction, journal, actor, command)).result,
      journal,
      actor.organizerId,
    );
  }

  /** An organizer's command with its arguments, as in `run(setTableLimit, { limit: 2 })`. */
  run<Args extends unknown[], Result>(
    command: (transaction: Transaction, ...args: Args) => Promise<Result>,
    ...args: Args
  ) {
    return this.act((transaction) => command(transaction, ...args));
  }

  /** Runs a command for its answer, and keeps nothing. */
  preview<Result>(command: Command<Result>) {
    return command(new Transaction(new MemoryStore(this.facts, this.stored), this.sources));
  }

  /** A topic's snapshot, as it is sent. */
  view<Name extends TopicName>(name: Name, params: Partial<TopicParams<Name>> = {}): Topics[Name] {
    return JSON.parse(JSON.stringify(snapshotOf(name, this.facts, params)));
  }

  desk() {
    return this.view('desk/{eventId}');
  }

  floor() {
    return this.view('desk/{eventId}/floor');
  }

  team(name: string) {
    return found(
      this.desk().teams.find((team) => team.name === name),
      'team',
    );
  }

  nameOf(teamId: string | null) {
    return teamId === null ? undefined : this.facts.teams.get(teamId)?.name;
  }

  addTeams(teams: Partial<NewTeam>[]) {
    return this.run(addTeams, { teams: teams.map((team) => newTeamSchema.parse(team)) });
  }

  changeTeam(name: string, change: TeamChange) {
    return this.run(changeTeam, this.team(name).id, change);
  }

  /** The public's standings of each division's latest stage that has any. */
  standings() {
    return standingsReport(publicFacts(this.facts)).standings;
  }

  async history(query = {}) {
    return (await listHistory(this.facts, this.stored as RowReader, this.sources, query)).actions;
  }

  /** Undoes an action, or else the latest. */
  async undo(id?: string) {
    const actionId = id ?? (await this.history({ limit: 1 }))[0].id;
    return this.act((transaction) => undo(transaction, actionId));
  }

  correct(correction: Correction, consent: Consent = {}) {
    return this.act((transaction) => saveCorrection(transaction, correction, consent));
  }

  previewCorrection(correction: Correction, consent: Consent = {}) {
    return this.preview((transaction) => previewCorrection(transaction, correction, consent));
  }

  /** Every stage's next round. With nothing left to pair it asks for one round too many, as a stale tab would. */
  nextRounds(): DraftRequest {
    const stages = this.desk().divisions.flatMap(({ stages }) => stages);
    const rounds = stages.flatMap(({ id, nextRound }) =>
      nextRound ? { stageId: id, number: nextRound.number } : [],
    );
    return {
      rounds: rounds.length > 0 ? rounds : [{ stageId: stages[0].id, number: stages[0].rounds.length + 1 }],
    };
  }

  async draft(request = this.nextRounds(), by?: Partial<Actor>) {
    const jobs = jobsFor(this.facts, request);
    const pairings = swissInputs(jobs).map((input) => pairSwiss(input));
    return found(
      await this.act((transaction) => saveDrafts(transaction, request, jobs, pairings), by),
      'draft',
    );
  }

  /** Drafts the next round if need be, and publishes it. */
  async publish() {
    const roundIds = await this.draft();
    await this.act((transaction) => publishRounds(transaction, { roundIds }));
    return roundIds;
  }

  /** Enters every unfinished match at the desk. The team that signed up first wins 30–10. */
  async finishRound() {
    const order = this.desk().teams.map(({ id }) => id);
    for (const { id, a, b, result, revision } of this.floor().matches) {
      if (b === null || result) continue;
      const points = order.indexOf(a) < order.indexOf(b) ? { a: 30, b: 10 } : { a: 10, b: 30 };
      await this.correct(enterResult(id, { revision, ending: { kind: 'played', points } }));
    }
  }

  /** The sheet after some taps. An outcome stands for the tap that ends the game with it. */
  tapped(sheet: Sheet, ...taps: (Tap | Outcome | 'submit' | 'undo')[]): Sheet {
    return taps.reduce((soFar, tap) => {
      const named = tap === 'submit' || tap === 'undo' ? { kind: tap } : { kind: 'outcome', outcome: tap };
      return record(soFar, (typeof tap === 'string' ? named : tap) as Tap, {
        newId: this.sources.newId,
        at: this.now,
      });
    }, sheet);
  }

  /** A phone at the table with this number. */
  phone(number = 1) {
    const { id: tableId, code } = this.facts.tables.all[number - 1];
    const view = () => this.view('table/{code}', { code });
    return {
      tableId,
      view,
      /** An empty sheet for the table's latest match. */
      newSheet: () =>
        withSecret(firstSheet(view().matches.at(-1)!, this.sources.newId()), this.sources.newId()),
      send: async (sheet: Sheet) => {
        const [outcome] = (
          await this.write((transaction) => takeSheets(transaction, [{ tableId, sheet }]))
        ).values();
        if (outcome.status === 'rejected') throw outcome.reason;
        return outcome.value;
      },
    };
  }
}
