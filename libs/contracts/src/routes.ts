// Every HTTP route. The server is built from this table, and the pages' calls are checked against its types.
import type { z, ZodType } from 'zod';
import { CONSOLE_ROUTES } from './console-routes';
import { EVENT_ROUTES } from './event-routes';
import { PLAY_ROUTES } from './play-routes';
import { SHOW_ROUTES } from './show-routes';

export const ROUTES = { ...CONSOLE_ROUTES, ...EVENT_ROUTES, ...PLAY_ROUTES, ...SHOW_ROUTES };
export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;

/** What a caller sends, which may leave out a field that has a default. */
export type SentBody<Name extends RouteName> = Routes[Name] extends { body: infer Body extends ZodType }
  ? z.input<Body>
  : never;

/** The body or the query once it is checked, or the answer. It is `never` where the route has no schema for that part. */
export type RoutePart<Name extends RouteName, Part extends 'body' | 'query' | 'answer'> =
  Routes[Name] extends Record<Part, infer Schema extends ZodType> ? z.output<Schema> : never;
