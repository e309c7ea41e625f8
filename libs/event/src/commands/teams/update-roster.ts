import type { RosterChanges, RosterUpdate } from '@plunge/contracts';
import { joined, messageOf, msg, type Message } from '@plunge/i18n';
import { english, worded } from '@plunge/i18n/catalogs';
import { DEFAULT_DIVISION, nameKey } from '@plunge/tournament';
import { digest } from '../../model/digest';
import type { Facts } from '../../model/facts';
import type { Team } from '../../model/row-types';
import type { Transaction } from '../../model/transaction';
import { belongsTo, schoolNamed } from '../../queries/sign-up/schools';
import { compareTeam } from '../../queries/teams/compare-team';
import { divisionNamed } from '../../queries/teams/division-named';
import { matchTeams } from '../../queries/teams/match-teams';
import { rosterEffects } from '../../queries/teams/roster-effects';
import { teamsNamed } from '../../queries/teams/teams-named';
import { changeTeams, hasBeenPaired, removeTeams, type TeamEdit } from './edit-teams';
import { checkNamesAreFree, enroll } from './enroll';
import { takeCoaches } from './school-rows';

function divisionOf(facts: Facts, team: Team | undefined): Message {
  return messageOf(facts.divisions.get(team?.divisionId) ?? { name: '' }, 'name');
}

function fateOf(
  facts: Facts,
  team: Team,
  { missing }: RosterUpdate,
): RosterChanges['missing'][number]['outcome'] {
  if (missing === 'keep') return 'kept';
  if (!hasBeenPaired(facts, team)) return 'removed';
  return team.status === 'withdrawn' ? 'kept' : 'withdrawn';
}

/** A school's own spreadsheet is its coach's answer, so the new names in it are held. */
async function takeAsAnswer(transaction: Transaction, before: Facts, schoolName: string): Promise<void> {
  const facts = await transaction.facts();
  const school = schoolNamed(facts, schoolName);
  if (school) await transaction.unjournaled.update('schools', school.id, { answeredAt: transaction.now });
  for (const { id, name } of facts.teams.all)
    if (name !== before.teams.get(id)?.name) await transaction.update('teams', id, { heldName: name });
}

/** Brings the event's teams into line with a list, and tells what that did. */
export async function updateRoster(transaction: Transaction, asked: RosterUpdate): Promise<RosterChanges> {
  const before = await transaction.facts();
  const school =
    asked.school === undefined ? undefined : (schoolNamed(before, asked.school) ?? { name: asked.school });
  const update = school
    ? { ...asked, teams: asked.teams.map((team) => ({ ...team, schools: [school.name] })) }
    : asked;
  const { matched, missing } = matchTeams(
    before.teams.all,
    update.teams,
    (team) => fateOf(before, team, update) === 'removed',
    school && ((team) => belongsTo(team, school, { alone: true })),
  );
  checkNamesAreFree(
    [],
    matched.map(({ listed }) => listed.name),
  );
  const given = {
    listsSchools: update.teams.some(({ schools }) => schools.length > 0),
    listsPlayers: update.teams.some(({ players }) => players.length > 0),
    erased: Boolean(before.event.erasedAt),
  };
  const rows = matched.map(({ listed, team, namesake }) => {
    const { change, changes, notes } = team
      ? compareTeam({ ...team, division: english(divisionOf(before, team)) }, listed, {
          division: divisionOf(before, team),
          listedInIt: divisionNamed(before, listed.division)?.id === team.divisionId,
          ...given,
          paired: hasBeenPaired(before, team),
        })
      : { change: {}, changes: [], notes: [] as Message[] };
    if (namesake)
      notes.push(msg('effects.namesake', { team: namesake.name, school: namesake.schools[0] ?? '' }));
    return { listed, team, change, changes, notes };
  });
  const left = missing.map((team) => ({ team, outcome: fateOf(before, team, update) }));
  const leftAs = (fate: string): Team[] =>
    left.filter(({ outcome }) => outcome === fate).map(({ team }) => team);
  const unnamed = update.division ?? before.divisions.all[0]?.name ?? DEFAULT_DIVISION;
  const added = rows.flatMap(({ team, listed }) =>
    team ? [] : { ...listed, coaches: [], division: listed.division || unnamed },
  );
  const edits = rows.flatMap(({ team, change, changes }) =>
    team && changes.length > 0 ? { team, change } : [],
  );
  const [removed, withdrawn] = [leftAs('removed'), leftAs('withdrawn')];

  const parts = { changed: edits, new: added, removed, withdrawn };
  if (Object.values(parts).some(({ length }) => length > 0)) transaction.note(describeUpdate(added, parts));
  const count = await takeCoaches(transaction, given.erased ? [] : update.teams);
  if (count > 0) transaction.note(msg('entry-history.contacts', { count }));
  await removeTeams(transaction, removed);
  await changeTeams(transaction, [
    ...edits,
    ...withdrawn.map((team): TeamEdit => ({ team, change: { status: 'withdrawn' } })),
  ]);
  if (added.length > 0) await enroll(transaction, added);
  if (school) await takeAsAnswer(transaction, before, school.name);

  const after = await transaction.facts();
  const saved = new Map(after.teams.all.map((team) => [nameKey(team.name), team]));
  return withKey({
    teams: rows.map(({ listed: { name }, team, changes, notes }) => ({
      name,
      outcome: !team ? 'new' : changes.length > 0 ? 'changed' : 'same',
      ...worded('division', divisionOf(after, saved.get(nameKey(name)))),
      changes,
      ...worded('notes', notes),
    })),
    missing: left.map(({ team, outcome }) => ({ name: team.name, outcome })),
    ...worded('effects', [
      ...rosterEffects(before, after),
      ...(count > 0 ? [msg('effects.contacts', { count })] : []),
    ]),
  });
}

const OUTCOMES = ['changed', 'new', 'removed', 'withdrawn'] as const;

function describeUpdate(
  added: readonly { name: string }[],
  parts: Record<(typeof OUTCOMES)[number], readonly unknown[]>,
): Message {
  const counts = OUTCOMES.filter((outcome) => parts[outcome].length > 0).map((outcome) =>
    msg(`history.count.${outcome}`, { count: parts[outcome].length }),
  );
  if (counts.length === 1 && added.length > 0) return msg('history.addedTeams', teamsNamed(added));
  return msg('history.updatedTeams', { counts: joined(counts, ', ') });
}

/** The key covers only what is done, so that another desk's work on other teams does not outdate a preview. */
function withKey(changes: Omit<RosterChanges, 'key'>): RosterChanges {
  const done = [
    changes.teams.filter(({ outcome }) => outcome !== 'same'),
    changes.missing.filter(({ outcome }) => outcome !== 'kept'),
    changes.effects,
  ];
  return { ...changes, key: digest(JSON.stringify(done)) };
}
