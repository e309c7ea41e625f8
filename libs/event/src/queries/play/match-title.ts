import { joined, type Message } from '@plunge/i18n';
import { worded } from '@plunge/i18n/catalogs';
import { isBracket, poolName, slotName } from '@plunge/tournament';
import { drawn } from './draw';
import { bracketOf } from './stage-bracket';
import { drawOf, nameOf, takesTheRest } from './stage-order';
import type { Play, PlayedMatch } from './stage-record';

/** What tells a match from others of its round, such as "Third-place match" or "Pool B". */
export function matchTitle(
  play: Play,
  { roundId, slot, a }: PlayedMatch,
): { title: string; titleMessage: Message } | undefined {
  const given = play.stages.get(play.rounds.get(roundId)?.stageId);
  if (!given) return undefined;
  const stage = drawn(play, given);
  const slots = isBracket(stage) ? bracketOf(play, stage).slots : [];
  const own = slots.find(({ id }) => id === slot?.id);
  const pools = drawOf(play, stage)?.pools ?? [];
  const words = [
    takesTheRest(stage) && nameOf(stage),
    own && slotName(slots, own),
    pools.length > 1 && poolName(pools.findIndex((pool) => pool.includes(a))),
  ].flatMap((name) => name || []);
  const [first, second] = words;
  return first && worded('title', second ? joined(words, ', ') : first);
}
