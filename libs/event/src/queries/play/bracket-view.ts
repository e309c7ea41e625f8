import type { BracketMatch, BracketSide, BracketView } from '@plunge/contracts';
import { bracketLayout, bracketPlaces, columnName, fillBracket, type FilledSlot } from '@plunge/tournament';
import type { Stage } from '../../model/row-types';
import { namedTeam } from './named-team';
import { bracketOf, sentOn } from './stage-bracket';
import { planOf } from './stage-order';
import { teamCount, type Play, type PlayedMatch } from './stage-record';

export interface SeatedPlay extends Play {
  tables: { get(id: string | null): { number: number } | undefined };
}

const SECTIONS = { winners: 0, final: 0, 'second-final': 0, losers: 1, 'third-place': 1 };

export function bracketView(play: SeatedPlay, stage: Stage): BracketView {
  const { slots: filled, matches } = bracketOf(play, stage);
  const whole = stage.draw
    ? filled
    : fillBracket(bracketLayout(planOf(stage), teamCount(play, stage)), [], []);
  const champion = [...bracketPlaces(whole)].find(([, place]) => place === 1)?.[0];
  const slots = whole.filter(({ due }) => due || champion === undefined);
  const numbers = new Map(slots.map((slot, index) => [slot.id, { number: index + 1, part: slot.part }]));

  const sideOf = (slot: FilledSlot, index: 0 | 1): BracketSide => {
    const [source, team, match] = [
      slot.sources[index],
      play.teams.get(slot.teams[index]),
      matches.get(slot.id),
    ];
    const from = 'of' in source ? numbers.get(source.of) : undefined;
    const joined =
      'of' in source && source.take === 'winner' && from && SECTIONS[from.part] === SECTIONS[slot.part];
    const points = match?.result
      ? 'points' in match.result
        ? match.result.points
        : null
      : match?.progress?.points;
    return {
      team: team
        ? {
            ...{ id: team.id, name: team.name, withdrawn: team.status === 'withdrawn' },
            seed: (stage.draw?.seeds.indexOf(team.id) ?? 0) + 1,
          }
        : null,
      source:
        'seed' in source
          ? `Seed ${source.seed}`
          : `${source.take === 'winner' ? 'Winner' : 'Loser'} of match ${from?.number}`,
      after: joined ? from.number : null,
      points: points?.[match?.a === team?.id ? 'a' : 'b'] ?? null,
      through: team !== undefined && team.id === slot.through,
    };
  };
  const matchOf = (slot: FilledSlot): BracketMatch => {
    const match = matches.get(slot.id);
    return {
      number: numbers.get(slot.id)?.number ?? 0,
      matchId: match?.id ?? null,
      table: play.tables.get(match?.tableId ?? null)?.number ?? null,
      state: match ? (match.result ? 'finished' : 'playing') : 'ahead',
      sides: [sideOf(slot, 0), sideOf(slot, 1)],
      note: match ? noteOn(play, stage, slot, match) : slot.due ? null : 'If needed',
    };
  };

  const names =
    stage.kind === 'double-elimination'
      ? ["Winners' bracket", "Losers' bracket"]
      : ['Bracket', 'Third place'];
  const sections = names.map((name, section) => {
    const own = slots.filter(({ part }) => SECTIONS[part] === section);
    const columns = own
      .filter(({ round }, index) => round !== own[index - 1]?.round)
      .map((first) => ({
        name: columnName(whole, first),
        matches: own.filter(({ round }) => round === first.round).map(matchOf),
      }));
    return { name, columns };
  });
  return {
    sections: sections.filter(({ columns }) => columns.length > 0),
    champion: champion ? namedTeam(play, champion) : null,
  };
}

function noteOn(play: Play, stage: Stage, slot: FilledSlot, match: PlayedMatch): string | null {
  const { result } = match;
  if (!result) return null;
  if (slot.through !== slot.bout?.winner) return 'Corrected later';
  if (result.kind === 'forfeit') return result.absent === 'both' ? 'Neither came' : 'Forfeit';
  if (result.kind === 'played' && result.points.a !== result.points.b) return null;
  if (sentOn(play, stage, match) === 'level') return 'Level';
  return result.kind === 'played' && result.decider ? 'Deciding game' : 'Higher seed';
}
