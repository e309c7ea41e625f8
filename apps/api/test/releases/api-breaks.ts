// How a change to the OpenAPI description would break a client that was written to the old one.
import { schemaBreaks, type Direction, type Schema } from './schema-breaks';

type Content = Record<string, { schema?: Schema }>;
interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  schema?: Schema;
}
interface Operation {
  parameters?: Parameter[];
  requestBody?: { required?: boolean; content: Content };
  responses: Record<string, { content?: Content }>;
  security?: Record<string, string[]>[];
}
interface Description {
  paths: Record<string, Record<string, Operation> & { parameters?: Parameter[] }>;
  security?: Operation['security'];
  components: { securitySchemes: Record<string, Record<string, string>> };
}

export function apiBreaks(released: Description, current: Description): string[] {
  const routes = routesOf(current);
  return [...routesOf(released)].flatMap(([key, old]) => {
    const now = routes.get(key);
    return (now ? routeBreaks(old, now) : ['the route is gone']).map((one) => `${old.name}: ${one}`);
  });
}

function withoutReferences(description: Description): Description {
  const find = (path: string) =>
    path
      .split('/')
      .slice(1)
      .reduce((so, step) => so[step], description);
  return JSON.parse(JSON.stringify(description, (_, value) => (value?.$ref ? find(value.$ref) : value)));
}

type Route = ReturnType<typeof routeOf>;

/** A placeholder's name never goes on the wire, so routes are matched without it. */
function routesOf(description: Description) {
  const whole = withoutReferences(description);
  const routes = new Map<string, Route>();
  for (const [path, { parameters: _shared, ...operations }] of Object.entries(whole.paths))
    for (const method of Object.keys(operations))
      routes.set(`${method} ${path.replace(/\{\w+}/g, '{}')}`, routeOf(whole, path, method));
  return routes;
}

function routeOf({ paths, components, security: usual }: Description, path: string, method: string) {
  const { parameters = [], security = usual ?? [], ...operation } = paths[path][method];
  const inputs = [...(paths[path].parameters ?? []), ...parameters];
  const keyOf = ({ name, in: place }: Parameter) =>
    `${place}.${place === 'path' ? path.split('/').indexOf(`{${name}}`) : name}`;
  const proofOf = (scheme: string) =>
    ['type', 'scheme', 'in', 'name'].map((field) => components.securitySchemes[scheme][field]).join();
  return {
    ...operation,
    name: `${method.toUpperCase()} ${path}`,
    parameters: {
      properties: Object.fromEntries(inputs.map((one) => [keyOf(one), one.schema ?? {}])),
      required: inputs.filter(({ required }) => required).map(keyOf),
    },
    /** Each way in, as the proofs that it needs. */
    ways: security.length > 0 ? security.map((way) => Object.keys(way).map(proofOf)) : [[]],
  };
}

function routeBreaks(old: Route, now: Route) {
  const breaks = [
    ...schemaBreaks(old.parameters, now.parameters, 'input', 'parameters'),
    ...contentBreaks(old.requestBody?.content, now.requestBody?.content, 'input', 'body'),
  ];
  if (now.requestBody?.required && !old.requestBody?.required) breaks.push('a body is now required');
  if (!old.ways.every((held) => now.ways.some((way) => way.every((proof) => held.includes(proof)))))
    breaks.push('it needs another sign-in');
  for (const [status, { content }] of Object.entries(old.responses)) {
    const next = now.responses[status];
    breaks.push(
      ...(next ? contentBreaks(content, next.content, 'answer', status) : [`status ${status} is gone`]),
    );
  }
  return breaks;
}

function contentBreaks(old: Content | undefined, now: Content | undefined, direction: Direction, at: string) {
  return Object.entries(old ?? {}).flatMap(([type, { schema = {} }]) =>
    now?.[type] ? schemaBreaks(schema, now[type].schema ?? {}, direction, at) : `${at} is no longer ${type}`,
  );
}
