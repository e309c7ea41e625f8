import { Injectable } from '@nestjs/common';
import type { PasswordLink, TeacherList } from '@plunge/contracts';
import { found, Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { MoreThan, type EntityManager } from 'typeorm';
import { Database } from '../storage/database/database';
import { endLinks, noteRemovedOrganizer } from '../storage/database/note-privacy';
import { findOwner, giveOwnerUnclaimedEvents } from '../storage/database/owner';
import { MembershipEntity } from '../storage/entities/event-tables';
import { OrganizerEntity } from '../storage/entities/organizer';
import { TokenEntity } from '../storage/entities/token';
import { addOrganizer } from './organizers.service';
import { PasswordLinksService } from './password-links.service';

/** No password matches it. */
const NO_PASSWORD = '';

async function checkIsTeacher(manager: EntityManager, id: string): Promise<void> {
  found(await manager.findOneBy(OrganizerEntity, { id }), 'teacher');
  if (id === (await findOwner(manager))?.id) throw new Refusal('conflict', msg('access.firstAccount'));
}

/** A teacher is an organizer like any other, who starts with no event. An invitation is a link to a first password. */
@Injectable()
export class TeachersService {
  constructor(
    private readonly database: Database,
    private readonly links: PasswordLinksService,
  ) {}

  list(): Promise<TeacherList> {
    return this.database.read(async (manager) => {
      const owner = await findOwner(manager);
      const organizers = await manager.find(OrganizerEntity, { order: { nameKey: 'ASC' } });
      const memberships = await manager.find(MembershipEntity);
      const links = await manager.findBy(TokenEntity, {
        purpose: 'password',
        expiresAt: MoreThan(Date.now()),
      });
      const teachers = organizers
        .filter(({ id }) => id !== owner?.id)
        .map(({ id, name, passwordHash }) => {
          const theirs = memberships.filter(({ organizerId }) => organizerId === id);
          const helpsWith = theirs.filter(({ invited }) => invited).length;
          return {
            id,
            name,
            hasPassword: passwordHash !== NO_PASSWORD,
            linkExpiresAt: links.find(({ organizerId }) => organizerId === id)?.expiresAt ?? null,
            ownEvents: theirs.length - helpsWith,
            helpsWith,
          };
        });
      return { teachers };
    });
  }

  invite(name: string): Promise<PasswordLink> {
    return this.database.writeOutsideEvents(async (manager) => {
      const teacherId = await addOrganizer(manager, name, NO_PASSWORD);
      if (!teacherId) throw new Refusal('conflict', msg('access.teacherNameTaken'));
      return { teacherId, token: await this.links.issue(manager, teacherId) };
    });
  }

  newLink(teacherId: string): Promise<PasswordLink> {
    return this.database.writeOutsideEvents(async (manager) => {
      await checkIsTeacher(manager, teacherId);
      return { teacherId, token: await this.links.issue(manager, teacherId) };
    });
  }

  cancelLink(teacherId: string): Promise<void> {
    return this.database.writeOutsideEvents(async (manager) => {
      await checkIsTeacher(manager, teacherId);
      await this.links.cancel(manager, teacherId);
    });
  }

  /** An event that is left with no organizer goes to the first, so that somebody can still erase or delete it. */
  remove(organizerId: string): Promise<void> {
    const { privacy } = this.database;
    return this.database.writeOutsideEvents(async (manager) => {
      await checkIsTeacher(manager, organizerId);
      const memberships = await manager.findBy(MembershipEntity, { organizerId });
      await manager.delete(MembershipEntity, { organizerId });
      await manager.delete(OrganizerEntity, { id: organizerId });
      await giveOwnerUnclaimedEvents(manager);
      // They may have a copy of any unused invitation to their events, whoever made it.
      for (const { eventId } of memberships) await endLinks(privacy, manager, { eventId });
      await noteRemovedOrganizer(privacy, manager, organizerId);
    });
  }
}
