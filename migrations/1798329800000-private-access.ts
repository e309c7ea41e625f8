import { randomInt } from 'node:crypto';
import { TableColumn, type MigrationInterface, type QueryRunner } from 'typeorm';
import { boolean, nullable } from './columns';

const ALPHABET = '23456789bcdfghjkmnpqrstvwxz';

function secretSlug(slug: string): string {
  const secret = Array.from({ length: 16 }, () => ALPHABET.charAt(randomInt(ALPHABET.length))).join('');
  return `${slug.slice(0, 24).replace(/-$/, '')}-${secret}`;
}

/** Gives each unlisted event a link that cannot be guessed, and records which organizers came by invitation. */
export class PrivateAccess1798329800000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const unlisted = await runner.manager.query<{ id: string; slug: string }[]>(
      'SELECT id, slug FROM events WHERE NOT listed',
    );
    for (const { id, slug } of unlisted) {
      await runner.manager
        .sql`UPDATE events SET slug = ${secretSlug(slug)}, version = version + 1 WHERE id = ${id}`;
    }

    await runner.addColumn('memberships', new TableColumn(nullable(boolean('invited'))));
    await runner.query(`
      UPDATE memberships SET invited = TRUE WHERE EXISTS (
        SELECT 1 FROM actions
        WHERE actions."eventId" = memberships."eventId"
          AND actions."organizerId" = memberships."organizerId"
          AND actions.summary = 'Joined as an organizer.'
      )`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.dropColumn('memberships', 'invited');
  }
}
