import { found } from '../../model/refusal';
import type { Play } from './stage-record';

export function namedTeam({ teams }: Play, teamId: string | null): { id: string; name: string } {
  const { id, name } = found(teams.get(teamId), 'team');
  return { id, name };
}

export function teamName(play: Pick<Play, 'teams'>, id: string | null | undefined): string {
  return play.teams.get(id)?.name ?? '';
}
