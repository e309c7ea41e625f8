import { LIMITS, type FinalChoice, type NewSchool, type NewTeam } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { nameKey } from '@plunge/tournament';
import { dequal } from 'dequal';
import type { Facts } from '../../model/facts';
import { found, Refusal } from '../../model/refusal';
import type { Team } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import type { Finalist } from '../../queries/seasons/finalists';
import { schoolNamed } from '../../queries/sign-up/schools';
import { removeDrafts } from '../play/remove-drafts';
import { removeTeams } from './edit-teams';
import { enroll } from './enroll';
import { saveSchools } from './school-rows';

export interface FinalEntry {
  choice: FinalChoice;
  /** In the order of their seeds. */
  finalists: (Finalist & Pick<Team, 'players' | 'accessNeed'>)[];
  /** What is known of their schools. */
  schools: NewSchool[];
}

export function hasPlay({ rounds }: Facts): boolean {
  return rounds.all.some(({ publishedAt }) => publishedAt !== null);
}

/** A team that the organizer added by hand is known by its name and schools, should it qualify later. */
function isFinalist(team: Team, { name, schools, members }: Finalist): boolean {
  const keysOf = (names: readonly string[]): string[] => names.map(nameKey).sort();
  return team.qualifiedAs
    ? members.some(({ id }) => id === team.qualifiedAs?.teamId)
    : nameKey(team.name) === nameKey(name) && dequal(keysOf(team.schools), keysOf(schools));
}

/** An event's teams need different names. Those that share one get their school after it, or else a number. */
function namesFor(added: readonly Finalist[], present: readonly Team[]): string[] {
  const taken = new Set(present.map(({ name }) => nameKey(name)));
  const wanted = [...taken, ...added.map(({ name }) => nameKey(name))];
  return added.map(({ name, schools: [school] }) => {
    const isShared = wanted.indexOf(nameKey(name)) !== wanted.lastIndexOf(nameKey(name));
    const stem = [...(isShared && school ? `${name} (${school})` : name)];
    const ending = (end: string): string =>
      stem
        .slice(0, LIMITS.nameLength - end.length)
        .join('')
        .trim() + end;
    let free = ending('');
    for (let count = 2; taken.has(nameKey(free)); count++) free = ending(` ${count}`);
    taken.add(nameKey(free));
    return free;
  });
}

/** Makes these the final's qualified teams. One that it has already stays as it is, and so does one added by hand. */
export async function enterFinalists(
  transaction: Transaction,
  { choice, finalists, schools }: FinalEntry,
): Promise<void> {
  const before = await transaction.facts();
  if (hasPlay(before)) throw new Refusal('conflict', msg('finals.fault.begun'));
  transaction.note(msg('finals.updated'));
  const present = finalists.map((finalist) => before.teams.all.find((team) => isFinalist(team, finalist)));
  const leaving = before.teams.all.filter((team) => team.qualifiedAs && !present.includes(team));
  await removeDrafts(transaction, before, before.rounds.all);
  await removeTeams(transaction, leaving);

  const added = finalists.filter((_, index) => !present[index]);
  const names = namesFor(
    added,
    before.teams.all.filter((team) => !leaving.includes(team)),
  );
  await saveSchools(
    transaction,
    schools.filter(({ name }) => !schoolNamed(before, name)),
  );
  await enroll(
    transaction,
    added.map(({ schools, players, division }, index): NewTeam => ({
      name: found(names[index], 'team'),
      schools,
      players,
      division,
      status: 'expected',
    })),
  );

  const { teams, stages } = await transaction.facts();
  const seeds: Team[] = [];
  for (const [index, finalist] of finalists.entries()) {
    const team = found(
      present[index] ?? teams.where('name', names[added.indexOf(finalist)] ?? '')[0],
      'team',
    );
    const [{ eventId, id: teamId }] = finalist.members;
    await transaction.update('teams', team.id, {
      qualifiedAs: { eventId, teamId },
      ...(team.status === 'withdrawn' && { status: 'expected' }),
      ...(!present[index] && { accessNeed: finalist.accessNeed ?? null }),
    });
    seeds.push(team);
  }
  for (const { id, divisionId, settings } of stages.where('position', 1)) {
    const seeding = seeds.filter((team) => team.divisionId === divisionId).map((team) => team.id);
    await transaction.update('stages', id, {
      settings: { ...settings, seeding: seeding.length > 0 ? seeding : undefined },
    });
  }
  await transaction.updateEvent({ finalChoice: choice });
}
