// What a coach asks of the organizer, once sign-up has closed.
import { LIMITS, type CoachOutcome, type CoachRequest, type EntryFields } from '@plunge/contracts';
import { msg } from '@plunge/i18n';
import { dequal } from 'dequal';
import { Refusal } from '../../model/refusal';
import type { Team } from '../../model/row-types';
import type { Entry, School } from '../../model/sign-up-rows';
import type { Transaction } from '../../model/transaction';
import { askedIn, basisOf, openRequests, requestOf } from '../../queries/sign-up/entries';
import { lastInLine } from './apply-entry';
import { ownSchool } from './own-school';

interface Asking {
  kind: CoachRequest['kind'];
  team?: Team | Entry;
  asked: Partial<EntryFields>;
  /** The open request that this one takes the place of. */
  earlier: Entry | undefined;
}

/** A changed request gets a new id, so the organizer never accepts what they have not read. */
export async function ask(
  transaction: Transaction,
  school: School,
  { kind, team, asked, earlier }: Asking,
): Promise<CoachOutcome> {
  if (earlier?.kind === kind && dequal(askedIn(earlier), asked))
    return { id: earlier.id, outcome: 'requested' };
  const facts = await transaction.facts();
  const others = facts.entries
    .where('schoolId', school.id)
    .filter((entry) => entry.kind !== 'waitlist' && entry.id !== earlier?.id);
  if (openRequests(facts).filter((entry) => others.includes(entry)).length >= LIMITS.coachRequests)
    throw new Refusal('too-large', msg('entry-refusals.tooManyRequests', { most: LIMITS.coachRequests }));
  const oldAnswers = others.filter(({ state }) => state !== 'open').slice(0, -LIMITS.coachRequests);
  await transaction.remove('entries', earlier ? [earlier, ...oldAnswers] : oldAnswers);

  const [id, teamName] = [transaction.newId(), team?.name ?? asked.name ?? ''];
  transaction.note(msg('entry-history.asked', { kind, team: teamName }));
  await transaction.insert('entries', [
    {
      ...{ id, kind, teamName, schoolId: school.id, state: 'open', at: transaction.now },
      position: lastInLine(transaction, facts),
      teamId: team?.id ?? null,
      // It carries on what the earlier one asked, so the desk is still warned of an edit made since then.
      basis: kind === 'change' && earlier?.kind === kind ? earlier.basis : team ? basisOf(team) : null,
      ...{ name: null, players: null, divisionId: null, accessNeed: null, ...asked },
    },
  ]);
  return { id, outcome: 'requested' };
}

/** Cancels an open request, or clears an answered one from the coach's page. */
export async function dropRequest(
  transaction: Transaction,
  schoolId: string,
  requestId: string,
): Promise<void> {
  const { facts } = await ownSchool(transaction, schoolId);
  const request = facts.entries.get(requestId);
  if (request?.schoolId !== schoolId || request.kind === 'waitlist')
    throw new Refusal('not-found', msg('entry-refusals.noRequest'));
  const { team, state } = requestOf(facts, request);
  transaction.note(msg(state === 'open' ? 'entry-history.canceled' : 'entry-history.cleared', { team }));
  await transaction.remove('entries', [request]);
}
