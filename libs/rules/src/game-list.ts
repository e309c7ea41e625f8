// Words for choosing among the games, which a monitor's phone never does.
import { allOf, msg, verbatim, type Message } from '@plunge/i18n';
import type { CardPack } from './card-packs';
import type { PresetId } from './match-format';
import type { Edition, GameKind, RuleSet } from './rule-set';

/** A name that tells apart the games that both editions have. */
export function fullName({ name, edition }: RuleSet): Message {
  return edition === 'womens' ? msg('game-list.womensName', { name }) : verbatim(name);
}

export function kindName(kind: GameKind): Message {
  return msg(`game-list.kind.${kind}`);
}

export function editionName(edition: Edition): Message {
  return msg(`game-list.edition.${edition}`);
}

export function presetName(id: PresetId): Message {
  return msg(`game-list.preset.${id}`);
}

export function packNames(packs: readonly CardPack[]): Message {
  return allOf(packs.map((pack) => msg(`game-list.pack.${pack}`)));
}
