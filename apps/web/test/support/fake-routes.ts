// The routes that the component tests use, answered by the event's own commands. Add a row when a test needs another.
import { parseToFirstFault, ROUTES, type NewResult, type RouteName } from '@plunge/contracts';
import * as core from '@plunge/event';
import { msg } from '@plunge/i18n';
import { ORGANIZER, type MemoryEvent } from '../../../../libs/event/src/testing/memory-event';

/** It is given the ids in its path, other than the event's, and then the checked body. */
type Handler = (...given: never[]) => unknown;
export type Handlers = Partial<Record<RouteName, Handler>>;

export function tableWith({ facts }: MemoryEvent, typed: string) {
  const table = facts.tables.all.find(({ code }) => code === core.asPrinted(typed));
  if (!table) throw core.wrongCode();
  return table;
}

function handlersOf(event: MemoryEvent, { authorization = '' }): Handlers {
  const table = () => tableWith(event, decodeURIComponent(authorization.replace('Bearer ', '')));
  const act =
    (command: (transaction: core.Transaction, ...given: never[]) => Promise<unknown>): Handler =>
    (...given) =>
      event.act((transaction) => command(transaction, ...given));
  return {
    'GET access': () => ({ organizer: { name: ORGANIZER.name, isFirst: true }, needsSetup: false }),
    'GET hosting': () => ({ addresses: [], adapters: [], system: 'linux' }),
    'GET seasons': () => ({ seasons: [] }),
    'POST ~/phone-test': () => event.write(core.startPhoneTest),
    'POST ~/old-addresses/forget': act(core.forgetOldAddresses),
    'POST table/addresses': (body) =>
      event.write((transaction) => core.noteTableAddress(transaction, table().id, body, [])),
    'GET ~/connections': () => ({ ever: [], now: [] }),
    'GET ~/invitations': () => ({ invitations: [] }),
    'GET ~/organizers': () => ({ organizers: [] }),
    'GET ~/history': async () => ({ actions: await event.history(), more: false }),
    'POST ~/history/{actionId}/undo': act(core.undo),

    'PATCH ~': act(core.changeEvent),
    'POST ~/divisions': act(core.addDivision),
    'PATCH ~/divisions/{divisionId}': act(core.changeDivision),
    'DELETE ~/divisions/{divisionId}': act(core.removeDivision),
    'PUT ~/divisions/{divisionId}/stages': act(core.setStages),
    'PATCH ~/stages/{stageId}': act(core.changeStage),
    'PATCH ~/teams/{teamId}': act(core.changeTeam),
    'DELETE ~/teams/{teamId}': (id) =>
      event.act((transaction) => core.removeChosenTeams(transaction, { teamIds: [id] })),
    'POST ~/tables': act(core.addSpareTables),
    'POST ~/tables/{tableId}/code': act(core.replaceTableCode),
    'PUT ~/timetable': act(core.setTimetable),

    'GET ~/school-links': () => ({ schoolIds: [], marks: [] }),
    'PATCH ~/schools/{schoolId}': act(core.changeSchool),
    'DELETE ~/schools/{schoolId}': act(core.removeSchool),
    'PATCH ~/sign-up': act(core.changeSignUp),
    'GET ~/sign-up/changes': () => event.preview(({ reader }) => core.signUpChanges(event.facts, reader)),
    'PUT ~/sign-up/seen': act(core.markChangesSeen),
    'POST ~/sign-up/publish': act(core.publishTeamList),
    'POST ~/waitlist/{entryId}/admit': act(core.admitWaitlisted),
    'DELETE ~/waitlist/{entryId}': act(core.removeWaitlisted),
    'POST ~/requests/{requestId}/answer': act(core.answerRequest),

    'POST ~/rounds': async (body) => ({ roundIds: await event.draft(body) }),
    'POST ~/clock': act(core.workClock),
    'GET ~/matches/{matchId}/sheets': (id) => core.matchSheets(event.facts, id),
    'POST ~/matches/{matchId}/results': (id, body) => event.correct(core.enterResult(id, body), body),
    'POST ~/matches/{matchId}/results/preview': (id, body: NewResult) =>
      event.previewCorrection(core.enterResult(id, { reason: 'Preview', ...body }), body),
    'POST ~/scans': (body) => event.write((transaction) => core.takeScan(transaction, body)),
    'PUT table/sheets/{sheetId}': (_, sheet) => event.phone(table().number).send(sheet),
    'PUT table/calls/{callId}': (id, body) =>
      event.write((transaction) => core.callForHelp(transaction, table(), id, body)),
    'DELETE table/calls/{callId}': (id) =>
      event.write((transaction) => core.takeCallBack(transaction, table(), id)),
    'PATCH ~/calls/{callId}': act(core.answerCall),

    'POST ~/announcements': act(core.announce),
    'DELETE ~/announcements/{announcementId}': act(core.takeAnnouncementDown),
    'POST ~/projectors': act(core.addProjector),
    'PATCH ~/projectors/{projectorId}': act(core.steerProjector),
    'POST ~/awards': act(core.addAward),
    'PUT ~/awards/{awardId}/winners': act(core.chooseWinners),
    'POST ~/awards/reveal': act(core.revealAwards),
    'PATCH ~/projectors/{projectorId}': act(core.steerProjector),
    'PATCH ~/show': act(core.changeShow),
  };
}

/** Here a school's token is its id. */
function coachHandlers(event: MemoryEvent, { authorization = '' }): Handlers {
  const school = () => {
    const linked = event.facts.schools.get(authorization.replace('Bearer ', ''));
    if (!linked) throw new core.Refusal('wrong-link', msg('coach-links.wrongLink'));
    return linked;
  };
  const act =
    (command: (transaction: core.Transaction, id: string, ...given: never[]) => Promise<unknown>): Handler =>
    (...given) => {
      const { id, name } = school();
      return event.act((transaction) => command(transaction, id, ...given), { organizerId: id, name });
    };
  return {
    'GET coach': () => core.coachView(event.facts, school().id, Date.now()),
    'GET coach/packet': () => core.coachPacket(event.facts, school().id),
    'POST coach/teams': act(core.enterTeam),
    'PATCH coach/teams/{teamId}': act(core.editOwnTeam),
    'DELETE coach/teams/{teamId}': act(core.withdrawOwnTeam),
    'DELETE coach/requests/{requestId}': act(core.dropRequest),
    'POST coach/confirm': act(core.confirmEntry),
    'POST coach/check-in': act(core.checkInOwnTeams),
    'POST coach/monitors': act(core.addVolunteer),
    'DELETE coach/monitors/{monitorId}': act(core.removeVolunteer),
  };
}

export async function answer(
  event: MemoryEvent,
  method: string,
  url: string,
  body?: unknown,
  headers = {},
  own: Handlers = {},
) {
  const asked = `${method} ${url.replace(/^\/api\/|\?.*/g, '')}`;
  for (const [name, handle] of Object.entries({
    ...handlersOf(event, headers),
    ...coachHandlers(event, headers),
    ...own,
  })) {
    const pattern = name.replace('~', `events/${event.facts.event.id}`).replace(/\{\w+}/g, '([^/]+)');
    const ids = new RegExp(`^${pattern}$`).exec(asked)?.slice(1);
    if (!ids) continue;
    const schema = Reflect.get(ROUTES[name as RouteName], 'body');
    const checked = typeof schema === 'object' ? parseToFirstFault(schema, body) : { data: body };
    const [fault] = checked.faults ?? [];
    if (fault) throw new core.Refusal('bad-input', fault.said, fault.path);
    return handle(...([...ids, checked.data] as never[]));
  }
  throw new Error(`The fake server has no route for "${asked}". Add it to fake-routes.ts.`);
}
