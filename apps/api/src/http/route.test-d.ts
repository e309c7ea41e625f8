// Handlers that must not compile. The type check fails if one does, and nothing runs them.
import type { Archiving, Created, HistoryQuery, NewProjector, RouteTable } from '@plunge/contracts';
import type { Actor, Table } from '@plunge/event';
import { Route } from './route';

declare function handler<Inputs extends unknown[], Answer>(): {
  value: (...inputs: Inputs) => Promise<Answer>;
};

const addProjector = Route('POST ~/projectors');
addProjector({}, 'add', handler<[Actor, NewProjector], Created>());

// @ts-expect-error There is no such path.
Route('POST ~/projector');
// @ts-expect-error The path has no such method.
Route('PUT ~/projectors');
// @ts-expect-error The caller is an organizer.
addProjector({}, 'add', handler<[Table, NewProjector], Created>());
// @ts-expect-error The path has no id besides the event's.
addProjector({}, 'add', handler<[Actor, string, NewProjector], Created>());
// @ts-expect-error The body is another route's.
addProjector({}, 'add', handler<[Actor, Archiving], Created>());
// @ts-expect-error The route takes no query.
addProjector({}, 'add', handler<[Actor, NewProjector, HistoryQuery], Created>());
// @ts-expect-error The answer is missing.
addProjector({}, 'add', handler<[Actor, NewProjector], void>());
// @ts-expect-error The route answers nothing.
Route('PUT ~/archived')({}, 'archive', handler<[Actor, Archiving], Created>());
// @ts-expect-error A route must name its caller.
void ({ 'GET secrets': { summary: 'Open to nobody' } } satisfies RouteTable);

export class WrongController {
  // @ts-expect-error The same check holds where it is used as a decorator.
  @Route('POST ~/projectors')
  add(_by: Actor, body: Archiving): Created {
    return { id: String(body.archived) };
  }
}
