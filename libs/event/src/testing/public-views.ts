import { snapshotOf, TOPIC_NAMES } from '../queries/snapshots';
import type { MemoryEvent } from './memory-event';

/** Every public topic, for each division, team and round. The topics come from their own list, so a new one is covered. */
export function publicViews({ facts }: MemoryEvent) {
  const choices = [
    ...facts.teams.all.map(({ id, divisionId }) => ({ teamId: id, divisionId, number: '1' })),
    ...facts.rounds.all.map(({ stageId, number }) => ({
      divisionId: facts.stages.get(stageId)?.divisionId,
      number: String(number),
    })),
  ];
  return TOPIC_NAMES.filter((name) => name.startsWith('public/')).map((name) => ({
    name,
    snapshots: choices.map((params) => snapshotOf(name, facts, params)),
  }));
}
