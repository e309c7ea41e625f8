import { apiBreaks } from './api-breaks';
import { KeptRelease } from './kept-release';

const released = () => new KeptRelease('0.1.0').json('openapi.json.gz');
const EVENT = '/api/events/{eventId}';
const JSON_TYPE = 'application/json';

/** The breaks after an edit to some parts of a real description. */
function breaksAfter(edit) {
  const description = released();
  const { paths, components } = description;
  const bodyOf = (operation) => operation.requestBody.content[JSON_TYPE].schema;
  const answerOf = (operation, status = 200) => operation.responses[status].content[JSON_TYPE].schema;
  const open = paths['/api/rule-sets'].get;
  edit({
    paths,
    components,
    open,
    listing: answerOf(open),
    ruleSet: answerOf(open).properties.ruleSets.items,
    problem: answerOf(open, 'default'),
    settings: bodyOf(paths[EVENT].patch),
    ...bodyOf(paths[EVENT].patch).properties,
    call: bodyOf(paths['/api/table/calls/{callId}'].put),
    clock: bodyOf(paths[`${EVENT}/clock`].post),
    exports: paths[`${EVENT}/exports/{name}`].get,
  });
  return apiBreaks(released(), description);
}

const query = (required) => [{ name: 'page', in: 'query', required, schema: { type: 'string' } }];

it.each([
  ['GET /api/health: the route is gone', ({ paths }) => delete paths['/api/health']],
  [`DELETE ${EVENT}: the route is gone`, ({ paths }) => delete paths[EVENT].delete],
  ['status 200 is gone', ({ open }) => delete open.responses[200]],
  ['200 is no longer application/json', ({ open }) => (open.responses[200].content = { 'text/csv': {} })],
  ['200.ruleSets[].name is gone', ({ ruleSet }) => delete ruleSet.properties.name],
  ['200.ruleSets[].name may be missing', ({ ruleSet }) => (ruleSet.required = ['id'])],
  [
    '200.ruleSets[].id changed from string to number',
    ({ ruleSet }) => (ruleSet.properties.id.type = 'number'),
  ],
  ['200.ruleSets[].id can now be null', ({ ruleSet }) => (ruleSet.properties.id.nullable = true)],
  [
    'id can now be number',
    ({ ruleSet }) => (ruleSet.properties.id = { anyOf: [{ type: 'string' }, { type: 'number' }] }),
  ],
  ['default.code lost the value bad-input', ({ problem }) => problem.properties.code.enum.shift()],
  ['it needs another sign-in', ({ open }) => (open.security = [{ cookie: [] }])],
  ['it needs another sign-in', ({ exports }) => (exports.security = [{ bearer: [] }])],
  ['it needs another sign-in', ({ components }) => (components.securitySchemes.cookie.name = 'other')],
  ['parameters.query.page is now required', ({ open }) => (open.parameters = query(true))],
  ['parameters.query.stage is gone', ({ exports }) => exports.parameters.pop()],
  ['query.format has a new default', ({ exports }) => (exports.parameters[1].schema.default = 'xlsx')],
  ['query.stage has a new minimum', ({ exports }) => (exports.parameters[2].schema.minimum = 2)],
  ['a body is now required', ({ open }) => (open.requestBody = { required: true, content: {} })],
  ['body.name is now required', ({ settings }) => (settings.required = ['name'])],
  ['body.listed is gone', ({ settings }) => delete settings.properties.listed],
  ['body.listed changed from boolean to string', ({ listed }) => (listed.type = 'string')],
  ['body.wifi can no longer be null', ({ wifi }) => delete wifi.nullable],
  ['body.name has a new maxLength', ({ name }) => (name.maxLength = 500)],
  ['body.timeZone has a new maxLength', ({ timeZone }) => timeZone.maxLength--],
  ['body.name has a new pattern', ({ name }) => (name.pattern = '^\\w+$')],
  ['body.name takes only listed values', ({ name }) => (name.enum = ['Spring'])],
  ['body.kind lost the value need-adult', ({ call }) => call.properties.kind.enum.pop()],
  ['body.action lost the value resume-all', ({ clock }) => clock.oneOf.splice(3, 1)],
  ['body.seconds has a new maximum', ({ clock }) => (clock.oneOf[1].properties.seconds.maximum = 60)],
])('finds the break "%s"', (words, edit) => {
  expect(breaksAfter(edit)).toContainEqual(expect.stringContaining(words));
});

it.each([
  ['nothing', () => undefined],
  ['a new route', ({ paths, open }) => (paths['/api/new'] = { get: open })],
  ['a new status', ({ open }) => (open.responses[503] = {})],
  ['a new field in an answer', ({ listing }) => (listing.properties.count = { type: 'integer' })],
  ['a new code of refusal', ({ problem }) => problem.properties.code.enum.push('new')],
  ['a new optional parameter', ({ open }) => (open.parameters = query(false))],
  ['a new optional field', ({ settings }) => (settings.properties.motto = { type: 'string' })],
  ['a new kind of request', ({ clock }) => clock.oneOf.unshift({ type: 'string' })],
  ['a field that is no longer required', ({ call }) => delete call.required],
  ['a looser limit', ({ timeZone }) => timeZone.maxLength++],
  ['a dropped pattern', ({ call }) => delete call.properties.teamId.pattern],
  ['fractions for whole numbers', ({ exports }) => (exports.parameters[2].schema.type = 'number')],
  ['a sign-in that is no longer needed', ({ exports }) => delete exports.security],
  ['another way to sign in', ({ exports }) => exports.security.push({ bearer: [] })],
  ['new words', ({ name }) => (name.description = 'The name.')],
])('lets %s pass', (_change, edit) => {
  expect(breaksAfter(edit)).toEqual([]);
});

it('looks behind a reference', () => {
  const moved = (schema) =>
    breaksAfter(({ components, listing }) => {
      components.schemas.Moved = schema ?? listing.properties.ruleSets;
      listing.properties.ruleSets = { $ref: '#/components/schemas/Moved' };
    });
  expect(moved()).toEqual([]);
  expect(moved({ type: 'string' })).toEqual([
    'GET /api/rule-sets: 200.ruleSets changed from array to string',
  ]);
});
