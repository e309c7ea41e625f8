// Not translated: routes are described for developers.
import {
  Body,
  Header,
  HttpCode,
  Param,
  Query,
  RequestMapping,
  RequestMethod,
  Res,
  type StreamableFile,
} from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiOperation, ApiResponse } from '@nestjs/swagger';
import {
  problemSchema,
  ROUTES,
  type Allowed,
  type Received,
  type RouteDeclaration,
  type RouteName,
  type Routes,
} from '@plunge/contracts';
import type { Actor, Table } from '@plunge/event';
import type { FastifyReply } from 'fastify';
import { ZodOptional } from 'zod';
import type { Upload } from '../storage/backups/backups.service';
import type { Coach } from '../storage/database/school-links';
import type { Organizer } from '../storage/entities/organizer';
import { FileBytes, FileStream } from './files';
import { Allow, By, Caller } from './guard';

type CallerOf<Name extends RouteName> = Routes[Name] extends { allow: infer Who extends Allowed }
  ? {
      organizer: [Organizer];
      monitor: [Table];
      coach: [Coach];
      anyone: [];
      owner: [];
      collector: [];
      starter: [];
    }[Who]
  : [by: Actor];

type IdsIn<Path> = Path extends `${string}{${string}}${infer Rest}` ? [id: string, ...IdsIn<Rest>] : [];

type InputOf<Name extends RouteName, Part extends 'body' | 'query'> =
  Routes[Name] extends Record<Part, infer Kind>
    ? [
        Kind extends string
          ? Routes[Name] extends { streamed: true }
            ? Upload
            : Uint8Array
          : Received<Name, Part>,
      ]
    : [];

type AnswerOf<Name extends RouteName> = Routes[Name] extends { answer: infer Kind }
  ? Kind extends 'application/octet-stream' | 'image/*'
    ? StreamableFile
    : Kind extends string
      ? string
      : Routes[Name] extends { conditional: true }
        ? Buffer | undefined
        : Received<Name, 'answer'>
  : void;

/** A handler's arguments, in the order of `inputsOf`. Each is there only if the route has it. */
type Handler<Name extends RouteName> = (
  ...inputs: [
    ...CallerOf<Name>,
    ...IdsIn<Name>,
    ...InputOf<Name, 'body'>,
    ...InputOf<Name, 'query'>,
    FastifyReply,
  ]
) => AnswerOf<Name> | Promise<AnswerOf<Name>>;

/** Who is calling, the path's placeholders, the body, the query and Fastify's reply. */
function inputsOf(
  path: string,
  { allow, params, body, streamed, query }: RouteDeclaration,
): ParameterDecorator[] {
  const inputs: ParameterDecorator[] = [];
  if (path.startsWith('~')) inputs.push(By());
  else if (allow === 'organizer' || allow === 'monitor' || allow === 'coach') inputs.push(Caller());
  for (const [id] of path.matchAll(/(?<=\{)\w+/g)) inputs.push(Param(id, { schema: params?.[id] }));
  if (streamed) inputs.push(FileStream());
  else if (body) inputs.push(typeof body === 'string' ? FileBytes() : Body({ schema: body }));
  if (query) inputs.push(Query({ schema: query }));
  return [...inputs, Res({ passthrough: true })];
}

function headersOf({ allow, crossOrigin, answer }: RouteDeclaration): MethodDecorator[] {
  if (crossOrigin)
    return [
      Header('access-control-allow-origin', '*'),
      Header('cross-origin-resource-policy', 'cross-origin'),
    ];
  // A download can hold children's names, and so does a coach's entry.
  return answer === 'application/octet-stream' || allow === 'coach'
    ? [Header('cache-control', 'no-store')]
    : [];
}

function descriptionOf({ summary, body, answer, conditional }: RouteDeclaration): MethodDecorator[] {
  const content =
    typeof answer === 'string'
      ? { content: { [answer]: { schema: { type: 'string' } } } }
      : answer && { standardSchema: answer };
  return [
    ApiOperation({ summary }),
    ...(typeof body === 'string'
      ? [ApiConsumes(body), ApiBody({ schema: { type: 'string', format: 'binary' } })]
      : []),
    ...(body instanceof ZodOptional ? [ApiBody({ required: false })] : []),
    ApiResponse({ status: answer ? 200 : 204, description: 'Done', ...content }),
    ...(conditional
      ? [ApiResponse({ status: 304, description: 'It still has the ETag in If-None-Match' })]
      : []),
    ApiResponse({ status: 'default', description: 'Refused', standardSchema: problemSchema }),
  ];
}

/**
 * Makes a method the handler of a route in `ROUTES`, for the router, the guard, validation and the OpenAPI description
 * at once. A method whose arguments or answer do not fit the route does not compile.
 */
export function Route<Name extends RouteName>(
  name: Name,
): (target: object, key: string, descriptor: { value?: Handler<Name> }) => void {
  const [method, path] = name.split(' ') as [keyof typeof RequestMethod, string];
  const route = { ...(path.startsWith('~') && { allow: 'organizer' }), ...ROUTES[name] } as RouteDeclaration;
  const pattern = path.replace('~', 'events/{eventId}').replace(/\{(\w+)}/g, ':$1');
  const decorators = [
    RequestMapping({ method: RequestMethod[method], path: `api/${pattern}` }),
    Allow(route.allow, route.streamed),
    HttpCode(route.answer ? 200 : 204),
    ...headersOf(route),
    ...descriptionOf(route),
  ];
  return (target, key, descriptor) => {
    // The description lists parameters in the reverse of the order in which they are decorated.
    for (const [index, input] of [...inputsOf(path, route).entries()].reverse()) input(target, key, index);
    for (const decorate of decorators) decorate(target, key, descriptor);
  };
}
