import { createHash } from 'node:crypto';
import { legalMoves, SIDES, type Side } from '@plunge/rules';
import { record, tally, type Sheet, type Tap } from '@plunge/scoresheet';
import { seededRandom } from '@plunge/tournament';

/**
 * A made-up monitor at one match, who taps what a real one could. Each tap, with its ids, follows from the sheet so far,
 * so two servers that carry on from one sheet never write rivals.
 */
export class SimulatedMonitor {
  private readonly match: string;
  private readonly games: number;

  /** `byOutcome` is the share of games that are recorded in one tap. The rest are played move by move. */
  constructor(
    public sheet: Sheet,
    private readonly byOutcome = 0.7,
  ) {
    this.match = `${sheet.round} ${sheet.teams.a.name} ${sheet.teams.b.name}`;
    this.games = 4 + Math.floor(seededRandom(this.match)() * 3);
  }

  /** Makes the next tap, and says whether there was one to make. */
  tap(): boolean {
    const before = this.sheet;
    let count = before.entries.length;
    const newId = (): string =>
      createHash('sha256').update(`${before.id} ${count++}`).digest('base64url').slice(0, 12);
    for (const tap of this.nextTaps(seededRandom(`${this.match} ${count}`)))
      this.sheet = record(this.sheet, tap, { newId, at: Date.now() });
    return this.sheet !== before;
  }

  private nextTaps(random: () => number): Tap[] {
    const { submitted, games, onTable, underWay, decidingGame } = tally(this.sheet);
    if (submitted) return [];
    if (!onTable || (!underWay && this.sheet.format.ending.kind === 'timed' && games.length >= this.games)) {
      if (decidingGame) return [{ kind: 'decide' }];
      return [{ kind: 'submit' }, ...SIDES.map((side) => this.rating(side, random))];
    }
    if (!underWay && random() < this.byOutcome) {
      // The stronger team tends to win.
      const lead = this.quality('a', 'skill') - this.quality('b', 'skill');
      return [{ kind: 'outcome', outcome: random() < 0.5 + lead / 2 ? 'a' : 'b' }];
    }
    const moves = legalMoves(onTable);
    const move = moves[Math.floor(random() * moves.length)];
    return [move ? { kind: 'move', move } : { kind: 'outcome', outcome: 'void' }];
  }

  private rating(side: Side, random: () => number): Tap {
    const stars = (trait: string): number => 2 + Math.round(2 * this.quality(side, trait) + random());
    const [teamwork, sportsmanship] = [stars('teamwork'), stars('sportsmanship')];
    // Not translated: it stands for what a monitor types.
    const praise = teamwork === 5 && { nominatedForTeamwork: true, compliment: 'You cheered each other on.' };
    return { kind: 'rate', side, rating: { teamwork, sportsmanship, ...praise } };
  }

  /** From 0 to 1, and the same for a team all day. */
  private quality(side: Side, trait: string): number {
    return seededRandom(`${trait} ${this.sheet.teams[side].name}`)();
  }
}
