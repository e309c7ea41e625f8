import {
  divisionChangeSchema,
  eventChangeSchema,
  newTablesSchema,
  stageChangeSchema,
  stageListSchema,
  tableLimitSchema,
} from '@plunge/contracts';
import { z } from 'zod';
import { validationPipe } from './validation';

const stages = (stage: object, count = 1) => ({ stages: Array(count).fill({ kind: 'swiss', ...stage }) });

it.each<[z.ZodType, unknown, string]>([
  [tableLimitSchema, { limit: 9000 }, 'Limit must be from 1 to 5,000.'],
  [newTablesSchema, { count: 0 }, 'Count must be from 1 to 100.'],
  [newTablesSchema, { count: 1.5 }, 'Count must be a whole number.'],
  [newTablesSchema, { count: '2' }, 'Count must be a number.'],
  [newTablesSchema, {}, 'Count is missing.'],
  [newTablesSchema, [], 'The request must be a set of named fields.'],
  [newTablesSchema, { count: 1, colour: 1 }, 'The request has no field named "colour".'],
  [z.object({ wave: z.int().min(1) }), { wave: 0 }, 'Wave must be 1 or more.'],
  [z.object({ note: z.string().max(5) }), { note: 'too long' }, 'Note must have at most 5 characters.'],
  [stageListSchema, stages({ pools: 501 }), 'Stages 1, pools must be from 1 to 500.'],
  [stageListSchema, stages({}, 9), 'Stages must have at most 8 items.'],
  [
    stageListSchema,
    stages({ takes: { kind: 'best' } }),
    'Stages 1, takes, kind must be "all", "rest", "top", or "top-of-pools".',
  ],
  [stageChangeSchema, { keepSchoolsApart: 'often' }, 'Keep schools apart is not a value that it can have.'],
  [
    stageChangeSchema,
    { keepSchoolsApart: 0 },
    expect.stringMatching(/^Keep schools apart must be from 1 to \d+\.$/),
  ],
  [divisionChangeSchema, { ownClock: 1 }, 'Own clock must be true or false.'],
  [
    eventChangeSchema,
    { cardsAddress: 'gym' },
    'Cards address must be a web address that begins with http or https.',
  ],
])('says what is wrong in plain words (%#)', (schema, body, message) => {
  const check = () => validationPipe().transform(body, { type: 'body', schema });
  expect(check).toThrow(expect.objectContaining({ message }));
});
