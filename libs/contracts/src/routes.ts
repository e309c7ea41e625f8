// Every HTTP route. The server is built from this table, and the pages' calls are checked against its types.
import type { z, ZodType } from 'zod';
import { CONSOLE_ROUTES } from './console-routes';
import { EVENT_ROUTES } from './event-routes';

export const ROUTES = { ...CONSOLE_ROUTES, ...EVENT_ROUTES };
export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;
export type EventRoute = keyof typeof EVENT_ROUTES;

/** The body or the query as a caller sends it, which may leave out a field that has a default. */
export type Sent<Name extends RouteName, Part extends 'body' | 'query'> =
  Routes[Name] extends Record<Part, infer Schema extends ZodType> ? z.input<Schema> : never;

/** A checked body or query, or an answer. It is `never` where the route has no schema for that part. */
export type Received<Name extends RouteName, Part extends 'body' | 'query' | 'answer'> =
  Routes[Name] extends Record<Part, infer Schema extends ZodType> ? z.output<Schema> : never;
