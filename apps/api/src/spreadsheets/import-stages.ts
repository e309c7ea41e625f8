import { Refusal, type Draw, type NewRow, type Stage, type StageSettings, type Team } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { ListedDivision, ListedStage } from '@plunge/spreadsheets';
import { poolSchedule } from '@plunge/tournament';
import { newId } from '../new-id';

export interface ImportedStage {
  listed: ListedStage;
  row: NewRow<Stage>;
}

/** The rows for a division's stages, of which the first takes the place of `opening`. `lastRound` extends a last Swiss stage. */
export function importedStages(
  { stages }: ListedDivision,
  opening: Stage,
  teamNamed: (name: string) => Team,
  lastRound?: number,
): ImportedStage[] {
  const idOf = (name: string): string => teamNamed(name).id;
  return stages.map((listed, index) => {
    const { kind, firstRound, played, entrants, pools } = listed;
    const source = stages[index - 1];
    const isLast = index === stages.length - 1;
    const reached = firstRound + played - 1;
    if (lastRound !== undefined && isLast && lastRound < reached) {
      throw new Refusal('bad-input', msg('reading.results.tooFewRounds', { reached }));
    }
    const asked =
      isLast && kind === 'swiss' && lastRound !== undefined ? lastRound - firstRound + 1 : undefined;
    const finished = listed.finished && (asked ?? played) === played;
    const plannedRounds = asked ?? (finished ? played : listed.plannedRounds);

    const draw: Draw = { seeds: [...entrants.keys()].map(idOf), passedOver: [] };
    const settings: StageSettings = { ...opening.settings };
    if (source && listed.carryOver) settings.carryOver = true;
    if (
      source &&
      [...source.entrants.keys()].some(
        (name) => !entrants.has(name) && teamNamed(name).status !== 'withdrawn',
      )
    )
      settings.takes = { kind: 'top', count: Math.max(2, entrants.size) };
    if (pools) {
      draw.pools = pools.map((pool) => pool.map(idOf));
      draw.met = carriedPairs(stages, index).map(([a, b]) => [idOf(a), idOf(b)]);
      settings.pools = pools.length;
      if (finished && played < poolSchedule(draw.pools, draw.met).length) settings.ended = true;
    } else if (plannedRounds !== undefined) {
      settings.plannedRounds = plannedRounds;
    }
    const roster = [...entrants].map(([name, { status }]) => ({
      id: idOf(name),
      status: status ?? teamNamed(name).status,
    }));
    const row = {
      id: source ? newId() : opening.id,
      divisionId: opening.divisionId,
      position: opening.position + index,
      kind,
      settings,
      draw: source || pools ? draw : null,
      roster: finished ? roster : null,
    };
    return { listed, row };
  });
}

/** The pairs within a pool whose match was carried over, and is not played again. */
function carriedPairs(stages: readonly ListedStage[], index: number): [string, string][] {
  const from = stages.findLastIndex(({ carryOver }, at) => at === 0 || (at <= index && !carryOver));
  const poolOf = (team: string): string | undefined => stages[index]?.entrants.get(team)?.pool;
  return stages
    .slice(from, index)
    .flatMap(({ meetings }) => meetings)
    .flatMap((meeting): [string, string][] =>
      meeting.kind === 'played' && poolOf(meeting.a) && poolOf(meeting.a) === poolOf(meeting.b)
        ? [[meeting.a, meeting.b]]
        : [],
    );
}
