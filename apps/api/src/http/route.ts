import { applyDecorators, Delete, Get, HttpCode, Patch, Post, Put } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { problemSchema } from '@plunge/contracts';
import type { ZodType } from 'zod';
import { Allow, type Allowed } from './guard';

const METHODS = { GET: Get, POST: Post, PUT: Put, PATCH: Patch, DELETE: Delete };

interface RouteOptions {
  allow: Allowed;
  summary: string;
  /** A route with no answer gives 204. */
  answer?: ZodType | 'text/csv' | 'text/html' | 'text/plain' | 'application/octet-stream';
}

function success(answer: RouteOptions['answer']): MethodDecorator {
  if (!answer) return ApiResponse({ status: 204, description: 'Done' });
  const body =
    typeof answer === 'string'
      ? { content: { [answer]: { schema: { type: 'string' } } } }
      : { standardSchema: answer };
  return ApiResponse({ status: 200, description: 'Done', ...body });
}

/** Declares a route, who may call it and what it answers, for the router, the guard and the OpenAPI description at once. */
export function Route(
  method: keyof typeof METHODS,
  path: string,
  { allow, summary, answer }: RouteOptions,
): MethodDecorator {
  return applyDecorators(
    METHODS[method](path),
    Allow(allow),
    HttpCode(answer ? 200 : 204),
    ApiOperation({ summary }),
    success(answer),
    ApiResponse({ status: 'default', description: 'Refused', standardSchema: problemSchema }),
  );
}
