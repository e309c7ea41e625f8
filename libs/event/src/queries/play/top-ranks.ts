// What is left of ranks, places and seeds where an event ranks only its top teams. Null for `top` ranks them all.
import type { BracketSide, BracketView, StagesView } from '@plunge/contracts';
import { verbatim } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { acrossPools, type Standing } from '@plunge/tournament';
import { found } from '../../model/refusal';
import type { Stage } from '../../model/row-types';
import type { SeatedPlay } from './bracket-view';
import { drawn } from './draw';
import { namedTeam } from './named-team';
import { sourceOf, stageAlongside, takesTheRest } from './stage-order';
import { seedOf, type Play } from './stage-record';
import { stagesView } from './stages-view';
import { recordOf } from './team-record';

const ALPHABET = new Intl.Collator('en', { numeric: true });

/** How many teams of the division are placed above all those of the stage. */
function teamsAhead(play: Play, stage: Stage): number {
  const source = sourceOf(play, stage);
  const above = takesTheRest(stage) ? stageAlongside(play, stage) : undefined;
  return (source ? teamsAhead(play, source) : 0) + ((above && drawn(play, above).draw?.seeds.length) ?? 0);
}

/**
 * For each of a stage's tables, the lowest rank that is shown. The top is the division's, so pools share it, and a
 * stage for the rest has what the stage above leaves. A tie is ranked whole.
 */
export function lowestRanks(
  play: Play,
  stage: Stage,
  tables: readonly (readonly Standing[])[],
  top: number | null,
): number[] {
  if (top === null) return tables.map(() => Infinity);
  const room = top - teamsAhead(play, stage);
  const lowest = tables.map(() => 0);
  for (const [index, { pool, rank, level }] of acrossPools(tables, seedOf(play, stage)).entries()) {
    if (index >= room && !level) break;
    lowest[pool] = rank;
  }
  return lowest;
}

/** The top of each table as it is, then the other teams by name with no rank, then those that withdrew. */
export function topOfTables<Row extends Standing>(
  play: Play,
  stage: Stage,
  tables: Row[][],
  top: number | null,
): (Row & { unranked?: true })[][] {
  if (top === null) return tables;
  const byName = (one: Row, other: Row): number =>
    ALPHABET.compare(namedTeam(play, one.team).name, namedTeam(play, other.team).name);
  const lowest = lowestRanks(play, stage, tables, top);
  return tables.map((rows, pool) => {
    const isShown = ({ rank }: Row): boolean => rank !== null && rank <= (lowest[pool] ?? 0);
    const others = rows.filter((row) => !isShown(row)).sort(byName);
    const cut = { rank: null, separatedBy: null };
    return [
      ...rows.filter(isShown),
      ...others
        .filter(({ rank }) => rank !== null)
        .map((row) => ({ ...row, ...cut, unranked: true as const })),
      ...others.filter(({ rank }) => rank === null).map((row) => ({ ...row, ...cut })),
    ];
  });
}

/** A seed is a rank in the stage before. */
function withTopSeeds(bracket: BracketView, lowest: number): BracketView {
  const shown = (side: BracketSide): BracketSide =>
    side.team && (side.team.seed ?? 0) > lowest
      ? { ...side, team: { ...side.team, seed: null }, ...worded('source', verbatim('')) }
      : side;
  return {
    ...bracket,
    sections: bracket.sections.map((section) => ({
      ...section,
      columns: section.columns.map((column) => ({
        ...column,
        matches: column.matches.map((match) => ({
          ...match,
          sides: [shown(match.sides[0]), shown(match.sides[1])],
        })),
      })),
    })),
  };
}

/** A division's stages as they may be shown on a page or a wall. */
export function postedStages(play: SeatedPlay, divisionId: string, top: number | null): StagesView {
  const whole = stagesView(play, divisionId);
  if (top === null) return whole;
  const stages = whole.stages.map((view) => {
    const stage = found(play.stages.get(view.id), 'stage');
    const rows = view.tables.map(({ standings }) => standings);
    const cut = topOfTables(play, stage, rows, top);
    return {
      ...view,
      tables: view.tables.map((table, pool) => ({
        ...table,
        // Until it is settled, who would go on says who stands higher.
        standings: (cut[pool] ?? []).map((row) =>
          row.unranked && view.state !== 'finished' ? { ...row, goesOnTo: null } : row,
        ),
      })),
      bracket: view.bracket && withTopSeeds(view.bracket, top - teamsAhead(play, stage)),
    };
  });
  return {
    stages,
    places: whole.places.filter(({ place }) => place <= top),
    unplaced: whole.places
      .filter(({ place }) => place > top)
      .map(({ id, name }) => ({ id, name, ...recordOf(play, id) }))
      .sort((one, other) => ALPHABET.compare(one.name, other.name)),
  };
}
