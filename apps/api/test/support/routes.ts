// The server's routes as it describes them, so that a walk over them takes in each new one.
import type { Client } from './client';

export interface Shape {
  type?: string;
  enum?: unknown[];
  nullable?: boolean;
  oneOf?: Shape[];
  anyOf?: Shape[];
  properties?: Record<string, Shape>;
  required?: string[];
  items?: Shape;
  minItems?: number;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
}

export interface DescribedRoute {
  /** Such as "PATCH events/{eventId}". */
  name: string;
  method: string;
  /** Below /api/. */
  path: string;
  body?: Shape;
  query: Record<string, Shape>;
}

interface Operation {
  requestBody?: { content: Record<string, { schema: Shape }> };
  parameters?: { in: string; name: string; schema: Shape }[];
}

export async function routesOf(client: Client): Promise<DescribedRoute[]> {
  const paths: Record<string, Record<string, Operation>> = (await client.ok('GET', 'openapi.json')).paths;
  return Object.entries(paths).flatMap(([address, operations]) =>
    Object.entries(operations)
      .filter(([verb]) => verb !== 'parameters')
      .map(([verb, { requestBody, parameters = [] }]) => {
        const [method, path] = [verb.toUpperCase(), address.replace('/api/', '')];
        const query = parameters.filter((each) => each.in === 'query');
        return {
          name: `${method} ${path}`,
          method,
          path,
          body: requestBody?.content['application/json']?.schema,
          query: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
        };
      }),
  );
}

/** A route's or a topic's path, with a value for each of its placeholders. */
export function filledIn(path: string, valueOf: (placeholder: string) => unknown) {
  return path.replace(/\{(\w+)}/g, (_, placeholder) => String(valueOf(placeholder)));
}
