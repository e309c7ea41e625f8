import type { Reasons } from '@plunge/contracts';
import { msg, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { explainPairing, isBracket } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found } from '../../model/refusal';
import type { Match, Round, Stage } from '../../model/row-types';
import { draftOf, pairingInput } from './drafts';
import { drawn } from './draw';
import { teamName } from './named-team';
import { roundOf } from './occupancy';
import { bracketOf } from './stage-bracket';

/** Why a match's teams meet, or why a team has the bye. */
export function reasonsFor(facts: Facts, matchId: string): Reasons {
  return worded('reasons', explain(facts, matchId));
}

function explain(facts: Facts, matchId: string): Message[] {
  const match = found(facts.matches.get(matchId), 'match');
  const round = roundOf(facts, match);
  const stage = found(facts.stages.get(round.stageId), 'stage');
  if (isBracket(stage)) return inBracket(facts, stage, match);
  if (stage.kind === 'round-robin') {
    const reason = match.b === null ? msg('stages.poolBye') : msg('stages.poolTurn');
    return [reason];
  }
  const reasons = inSwiss(facts, stage, round, match);
  // Round 1 has no points to speak of, and a lot did not choose this.
  return match.byHand ? [msg('stages.byHand'), ...(round.number > 1 ? reasons : [])] : reasons;
}

function inSwiss(facts: Facts, stage: Stage, round: Round, match: Match): Message[] {
  const later = ({ stageId, number }: Round): boolean => stageId === stage.id && number >= round.number;
  const idsOf = (rows: readonly { id: string }[]): Set<string> => new Set(rows.map(({ id }) => id));
  const before: Facts = {
    ...facts,
    rounds: facts.rounds.only(idsOf(facts.rounds.all.filter((each) => !later(each)))),
    adjustments: facts.adjustments.only(
      idsOf(facts.adjustments.all.filter((each) => each.round < round.number)),
    ),
  };
  const matches = facts.matches.where('roundId', round.id);
  const placed = new Set(matches.flatMap(({ a, b }) => [a, b]));
  const input = pairingInput(before, stage);
  // Teams have come and gone since, so the round itself says who was there.
  const teams = input.record.teams.map((team) => ({
    ...team,
    status: placed.has(team.id) ? ('present' as const) : ('late' as const),
  }));
  return explainPairing({ ...input, record: { ...input.record, teams } }, draftOf(matches), match.a, {
    nameOf: (id) => facts.teams.get(id)?.name ?? '',
    roundsBefore: round.number - input.record.rounds - 1,
  });
}

function inBracket(facts: Facts, stage: Stage, match: Match): Message[] {
  const { slots } = bracketOf(facts, drawn(facts, stage));
  const seeds = drawn(facts, stage).draw?.seeds ?? [];
  const slot = slots.find(({ id }) => id === match.slot?.id);
  const teams = match.slot?.upper === 'b' ? [match.b, match.a] : [match.a, match.b];
  return (slot?.sources ?? []).map((source, index) => {
    const team = teamName(facts, teams[index]);
    if ('seed' in source) {
      const seed = seeds.findIndex((id) => id === teams[index]) + 1;
      if (seed === source.seed) return msg('stages.seedFirstMatch', { team, seed });
      const values = { team, seed, slot: source.seed };
      return match.byHand ? msg('stages.seedSwapped', values) : msg('stages.seedCrossed', values);
    }
    const beside = slots.find(({ id }) => id === source.of)?.teams.find((id) => id !== teams[index]);
    const values = { team, other: teamName(facts, beside) };
    return source.take === 'winner' ? msg('stages.advancedFrom', values) : msg('stages.droppedFrom', values);
  });
}
