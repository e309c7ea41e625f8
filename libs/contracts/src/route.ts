import type { ZodType } from 'zod';

/** On a route with an `{eventId}`, "organizer" means one of that event's. The "owner" is the first organizer, a "coach" has a school's link, a "collector" has the metrics' token, and the "starter" has the key in the data folder. */
export type Allowed = 'anyone' | 'organizer' | 'owner' | 'monitor' | 'coach' | 'collector' | 'starter';

export interface RouteDeclaration {
  allow: Allowed;
  /** A page of any site may read the answer. */
  crossOrigin?: true;
  summary: string;
  /** For a placeholder that is stored. Others are only looked up, so any text will do. */
  params?: Record<string, ZodType<string>>;
  body?: ZodType | 'application/octet-stream';
  /** Its handler reads the file as it arrives, so no limit on its size applies. */
  streamed?: true;
  query?: ZodType;
  /** A route with no answer gives 204. */
  answer?:
    | ZodType
    | 'image/*'
    | 'text/calendar'
    | 'text/csv'
    | 'text/html'
    | 'text/plain'
    | 'application/octet-stream';
  /** The answer has an ETag. Its handler gives it as bytes, or gives nothing with a 304. */
  conditional?: true;
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A route's name is its method and its path below `/api/`. */
export type RouteTable = Record<`${Method} ${string}`, RouteDeclaration>;
export type EventRouteTable = Record<`${Method} ~${string}`, Omit<RouteDeclaration, 'allow' | 'crossOrigin'>>;
