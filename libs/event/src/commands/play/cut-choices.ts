// The organizer's choices of who goes on to a stage.
import { msg } from '@plunge/i18n';
import { sameTeams, type TieAnswer } from '@plunge/tournament';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Choices, Stage } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { teamList } from '../../queries/play/clash';
import { cutQuestions, leftOutBy, openTies } from '../../queries/play/cut-questions';
import { outsidersOf } from '../../queries/play/outsiders';
import { followersOf, nameOf, sourceOf } from '../../queries/play/stage-order';
import { rerouteDrafts } from './reroute';

const METHOD_NOTES = {
  lot: 'play-history.advancedAtRandom',
  pick: 'play-history.advancedByChoice',
  'deciding-game': 'play-history.advancedByGame',
} as const;

function choicesOf({ choices }: Stage): Choices {
  return choices ?? { ties: [], admitted: [] };
}

async function keepAnswer(transaction: Transaction, stageId: string, answer: TieAnswer): Promise<void> {
  const facts = await transaction.facts();
  const stage = found(facts.stages.get(stageId), 'stage');
  const { ties, admitted } = choicesOf(stage);
  const others = ties.filter(({ teams }) => !sameTeams(teams, answer.teams));
  transaction.note(
    msg(METHOD_NOTES[answer.method], {
      teams: teamList(facts, answer.goOn),
      stage: nameOf(stage),
      leftOut: leftOutBy(facts, answer),
    }),
  );
  await transaction.update('stages', stageId, { choices: { ties: [...others, answer], admitted } });
}

export async function answerTie(transaction: Transaction, stageId: string, answer: TieAnswer): Promise<void> {
  const facts = await transaction.facts();
  const stage = found(facts.stages.get(stageId), 'stage');
  const tie = cutQuestions(facts, stage)?.ties.find(({ teams }) => sameTeams(teams, answer.teams));
  if (!tie) throw new Refusal('conflict', msg('play-refusals.noSuchTie', { stage: nameOf(stage) }));
  const goOn = tie.teams.filter((id) => answer.goOn.includes(id));
  if (goOn.length !== tie.byLot.length || goOn.length !== answer.goOn.length)
    throw new Refusal(
      'bad-input',
      msg('play-refusals.chooseTeams', { count: tie.byLot.length, teams: teamList(facts, tie.teams) }),
    );
  if (answer.method === 'lot' && !sameTeams(goOn, tie.byLot))
    throw new Refusal('conflict', msg('play-refusals.randomChoice', { teams: teamList(facts, tie.byLot) }));
  await keepAnswer(transaction, stageId, { teams: tie.teams, goOn, method: answer.method });
  await rerouteDrafts(transaction);
}

/** Publishing a first round fixes the teams of the stage alongside too, so the history names each lot that it accepts. */
export async function acceptLots(transaction: Transaction, stage: Stage): Promise<void> {
  if (stage.draw) return;
  const facts = await transaction.facts();
  const source = sourceOf(facts, stage);
  for (const follower of source ? followersOf(facts, source) : []) {
    for (const { teams, goOn } of openTies(facts, follower))
      await keepAnswer(transaction, follower.id, { teams, goOn, method: 'lot' });
  }
}

function mayBeAdmitted(facts: Facts, stage: Stage, teamId: string): boolean {
  return (
    cutQuestions(facts, stage)?.unplayed.some((each) => each.teamId === teamId) === true ||
    outsidersOf(facts, stage.divisionId).some((each) => each.teamId === teamId && each.mayJoin === stage.id)
  );
}

/** Lets a team that has played no match qualify on its points, or adds one that came late to a Swiss stage for all. */
export async function admit(transaction: Transaction, stageId: string, teamId: string): Promise<void> {
  const facts = await transaction.facts();
  const [stage, team] = [found(facts.stages.get(stageId), 'stage'), found(facts.teams.get(teamId), 'team')];
  const { draw } = stage;
  const { ties, admitted } = choicesOf(stage);
  if ((draw?.seeds ?? admitted).includes(teamId)) return;
  if (!mayBeAdmitted(facts, stage, teamId))
    throw new Refusal(
      'conflict',
      msg('play-refusals.cannotAdmit', { team: team.name, stage: nameOf(stage) }),
    );
  transaction.note(msg('play-history.admitted', { team: team.name, stage: nameOf(stage) }));
  await transaction.update(
    'stages',
    stageId,
    draw
      ? { draw: { ...draw, seeds: [...draw.seeds, teamId] } }
      : { choices: { ties, admitted: [...admitted, teamId] } },
  );
  await rerouteDrafts(transaction);
}

export async function takeAdmissionBack(
  transaction: Transaction,
  stageId: string,
  teamId: string,
): Promise<void> {
  const facts = await transaction.facts();
  const [stage, team] = [found(facts.stages.get(stageId), 'stage'), found(facts.teams.get(teamId), 'team')];
  if (!cutQuestions(facts, stage))
    throw new Refusal('conflict', msg('play-refusals.notChoosingNow', { stage: nameOf(stage) }));
  const { ties, admitted } = choicesOf(stage);
  if (!admitted.includes(teamId)) return;
  transaction.note(msg('play-history.leftOut', { team: team.name, stage: nameOf(stage) }));
  await transaction.update('stages', stageId, {
    choices: { ties, admitted: admitted.filter((id) => id !== teamId) },
  });
  await rerouteDrafts(transaction);
}
