import type { BracketMatch, BracketSide, BracketView } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import {
  bracketLayout,
  bracketPlaces,
  columnName,
  fillBracket,
  type FilledSlot,
  type Source,
} from '@plunge/tournament';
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
      ...worded('source', sourceName(source, from?.number ?? 0)),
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
      ...worded('note', match ? noteOn(play, stage, slot, match) : slot.due ? null : msg('names.ifNeeded')),
    };
  };

  const names =
    stage.kind === 'double-elimination'
      ? [msg('names.winnersBracket'), msg('names.losersBracket')]
      : [msg('names.bracket'), msg('names.thirdPlace')];
  const sections = names.map((name, section) => {
    const own = slots.filter(({ part }) => SECTIONS[part] === section);
    const columns = own
      .filter(({ round }, index) => round !== own[index - 1]?.round)
      .map((first) => ({
        ...worded('name', columnName(whole, first)),
        matches: own.filter(({ round }) => round === first.round).map(matchOf),
      }));
    return { ...worded('name', name), columns };
  });
  return {
    sections: sections.filter(({ columns }) => columns.length > 0),
    champion: champion ? namedTeam(play, champion) : null,
  };
}

function sourceName(source: Source, match: number): Message {
  if ('seed' in source) return msg('names.seed', { seed: source.seed });
  return source.take === 'winner' ? msg('names.winnerOf', { match }) : msg('names.loserOf', { match });
}

function noteOn(play: Play, stage: Stage, slot: FilledSlot, match: PlayedMatch): Message | null {
  const { result } = match;
  if (!result) return null;
  if (slot.through !== slot.bout?.winner) return msg('names.correctedLater');
  if (result.kind === 'forfeit')
    return result.absent === 'both' ? msg('names.neitherCame') : msg('names.forfeit');
  if (result.kind === 'played' && result.points.a !== result.points.b) return null;
  if (sentOn(play, stage, match) === 'level') return msg('names.tied');
  return result.kind === 'played' && result.decider ? msg('names.decidingGame') : msg('names.higherSeed');
}
