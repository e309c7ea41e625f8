import { Injectable } from '@nestjs/common';
import {
  LIMITS,
  type AddedSchools,
  type LinkedSchools,
  type MarkedLink,
  type NewSchool,
  type NewSchools,
  type SchoolLink,
} from '@plunge/contracts';
import { addSchools, found, keepSchool, Refusal, type Actor } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { Database } from '../storage/database/database';
import { endSchoolLinks, wrongLink, type Coach } from '../storage/database/school-links';
import type { SqlTransaction } from '../storage/database/sql-rows';
import { SchoolLinkEntity } from '../storage/entities/school-link';
import { RateLimit } from './rate-limit';
import { Throttle, tooManyTries } from './throttle';
import { hashOf, newSecret } from './tokens';

function markOf(hash: string): string {
  return hashOf(hash).slice(0, 12);
}

/** Gives the link's token, of which only the hash is stored. */
async function issueLink(transaction: SqlTransaction, schoolId: string): Promise<MarkedLink> {
  const { manager, eventId } = transaction;
  const token = newSecret();
  await keepSchool(transaction, schoolId);
  await manager.insert(SchoolLinkEntity, { hash: hashOf(token), eventId, schoolId, writes: 0 });
  return { id: schoolId, token, mark: markOf(hashOf(token)) };
}

/** Adding schools can be undone, which ends their links. A link for a school that was there already cannot. */
async function addWithLinks(transaction: SqlTransaction, list: NewSchools): Promise<AddedSchools> {
  const { manager, eventId } = transaction;
  const before = await transaction.facts();
  const links = await manager.findBy(SchoolLinkEntity, { eventId });
  const linked = new Set(links.map(({ schoolId }) => schoolId));
  const schools: AddedSchools['schools'] = [];
  for (const { id, name } of await addSchools(transaction, list))
    schools.push({
      name,
      ...(linked.has(id) ? { id, token: null, mark: null } : await issueLink(transaction, id)),
    });

  const { length: count, 0: first } = schools.filter(({ id, token }) => token && before.schools.get(id));
  if (first)
    transaction.note(
      count > 1
        ? msg('access.history.linksMade', { count })
        : msg('access.history.linkMade', { school: first.name }),
      { undoable: false },
    );
  return { schools };
}

/** The links through which coaches enter their schools' teams. */
@Injectable()
export class SchoolLinksService {
  private readonly throttle = new Throttle(100, 50);
  private readonly writes = new RateLimit(LIMITS.coachWritesAMinute);

  constructor(private readonly database: Database) {}

  /** A token is too long to guess, so a right one never waits behind wrong ones from its address. */
  async authorize(token: string | undefined, address: string): Promise<Coach> {
    const hash = hashOf(token ?? '');
    const link = await this.database.read((manager) => manager.findOneBy(SchoolLinkEntity, { hash }));
    if (link) return link;
    const turn = this.throttle.turn(address);
    this.throttle.count(address);
    await turn;
    throw turn ? tooManyTries() : wrongLink();
  }

  checkRate({ hash }: Coach): void {
    if (!this.writes.take(hash))
      throw new Refusal('too-many-tries', msg('coach-links.tooFast', { limit: LIMITS.coachWritesAMinute }));
  }

  add(by: Actor, school: NewSchool): Promise<SchoolLink> {
    return this.database.act(by, async (transaction) => {
      const { schools } = await addWithLinks(transaction, { schools: [school] });
      const { id, name, token } = found(schools[0], 'school');
      if (token === null) throw new Refusal('conflict', msg('access.hasLink', { school: name }), ['name']);
      return { id, token };
    });
  }

  addAll(by: Actor, list: NewSchools): Promise<AddedSchools> {
    return this.database.act(by, addWithLinks, list);
  }

  async list(eventId: string): Promise<LinkedSchools> {
    const links = await this.database.read((manager) => manager.findBy(SchoolLinkEntity, { eventId }));
    return {
      schoolIds: links.map(({ schoolId }) => schoolId).sort(),
      marks: links.map(({ hash }) => markOf(hash)).sort(),
    };
  }

  replace(by: Actor, schoolId: string): Promise<MarkedLink> {
    return this.database.act(by, async (transaction) => {
      const { school, hadLink } = await this.endIn(transaction, schoolId);
      transaction.note(msg(hadLink ? 'access.history.linkReplaced' : 'access.history.linkMade', { school }), {
        undoable: false,
      });
      return issueLink(transaction, schoolId);
    });
  }

  end(by: Actor, schoolId: string): Promise<void> {
    return this.database.act(by, async (transaction) => {
      const { school, hadLink } = await this.endIn(transaction, schoolId);
      if (hadLink) transaction.note(msg('access.history.linkEnded', { school }), { undoable: false });
    });
  }

  private async endIn(
    transaction: SqlTransaction,
    schoolId: string,
  ): Promise<{ school: string; hadLink: boolean }> {
    const { manager, eventId } = transaction;
    const { name } = found(await transaction.find('schools', schoolId), 'school');
    const links = await manager.findBy(SchoolLinkEntity, { eventId, schoolId });
    await endSchoolLinks(this.database.privacy, manager, links);
    return { school: name, hadLink: links.length > 0 };
  }
}
