// Not translated: only the command line makes the demo.
import type { INestApplicationContext } from '@nestjs/common';
import type { EventSummary, NewTeam } from '@plunge/contracts';
import { changeStage, Refusal, type Actor } from '@plunge/event';
import { verbatim } from '@plunge/i18n';
import { OrganizersService } from '../access/organizers.service';
import { newId } from '../new-id';
import { Database } from '../storage/database/database';
import { EventsService } from '../storage/database/events.service';

const ROUNDS = 8;

/** Sets up an organizer whose password nobody knows, and an event of theirs. */
export async function createDemoEvent(
  app: INestApplicationContext,
  teams: NewTeam[],
): Promise<{ event: EventSummary; by: Actor; signInToken: string }> {
  const organizers = app.get(OrganizersService);
  const events = app.get(EventsService);
  const token = (await organizers.newSetupToken()) ?? '';
  const organizer = await organizers.authorize(
    await organizers.setUp({ token, name: 'Demo', password: newId() + newId() }),
  );
  const event = await events.create(organizer.id, { name: 'Demo Plunge', teams });

  const facts = await app.get(Database).facts(event.id);
  const tooSmall = facts.divisions.all.find(({ id }) => facts.teams.where('divisionId', id).length < 2);
  if (tooSmall)
    throw new Refusal(
      'bad-input',
      verbatim(`The demo needs at least two teams in each division, and ${tooSmall.name} has fewer.`),
    );
  const by = { eventId: event.id, organizerId: organizer.id };
  for (const stage of facts.stages.all)
    await app
      .get(Database)
      .act(by, (transaction) => changeStage(transaction, stage.id, { plannedRounds: ROUNDS }));
  return { event, by, signInToken: await organizers.newSignInLinkToken(organizer.id) };
}
