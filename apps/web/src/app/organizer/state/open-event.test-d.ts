// Calls that must not compile. The type check fails if one does, and nothing runs them.
import type { Created, EventList } from '@plunge/contracts';
import { request, urlOf } from '../../connection/http';
import type { EventCall, OpenEvent } from './open-event';

declare const event: OpenEvent;

void (request('GET events') satisfies Promise<EventList>);
void (event.ask('POST ~/projectors', { body: { name: 'Gym' } }) satisfies Promise<Created>);

// @ts-expect-error There is no such path.
void request('GET event');
// @ts-expect-error The path has no such method.
void request('DELETE events');
// @ts-expect-error The route is not one of an event's.
void event.ask('GET backups');
// @ts-expect-error The team's id is missing.
void event.ask('DELETE ~/teams/{teamId}');
// @ts-expect-error The id is another placeholder's.
void event.ask('DELETE ~/teams/{teamId}', { awardId: 'a' });
// @ts-expect-error The body is missing.
void event.ask('PUT ~/archived');
// @ts-expect-error The field has the wrong type.
void event.ask('PUT ~/archived', { body: { archived: 'yes' } });
// @ts-expect-error The body has no such field.
void event.ask('PATCH ~', { body: { title: 'Spring Plunge' } });
// @ts-expect-error The route takes no body.
void event.ask('POST ~/seating', { body: {} });
// @ts-expect-error The route takes a file.
void request('POST event-files', { body: {} });
// @ts-expect-error The query has the wrong type.
void event.ask('GET ~/history', { query: { limit: 'one' } });
// @ts-expect-error The route takes no query.
void request('GET events', { query: { limit: 1 } });
// @ts-expect-error There is no such format.
urlOf('GET ~/exports/{name}', { eventId: 'e', name: 'teams', query: { format: 'pdf' } });
// @ts-expect-error The answer is a list of events.
void (request('GET events') satisfies Promise<Created>);
// @ts-expect-error The route answers nothing.
void (event.ask('POST ~/check-in/close') satisfies Promise<Created>);
// @ts-expect-error The body is another route's.
void ({ route: 'PUT ~/archived', body: { limit: 4 } } satisfies EventCall);
