import {
  clockActionSchema,
  divisionChangeSchema,
  eventChangeSchema,
  newResultSchema,
  newTablesSchema,
  newTeamsSchema,
  stageChangeSchema,
  stageListSchema,
  tableLimitSchema,
} from '@plunge/contracts';
import { TRANSLATORS } from '@plunge/i18n/catalogs';
import { z } from 'zod';
import { problemOf } from '../problems';
import { validationPipe } from './validation';

const stages = (stage: object, count = 1) => ({ stages: Array(count).fill({ kind: 'swiss', ...stage }) });

it.each<[z.ZodType, unknown, string]>([
  [tableLimitSchema, { limit: 9000 }, 'The number of tables must be from 1 to 5,000.'],
  [newTablesSchema, { count: 0 }, 'You can add from 1 to 100 tables at a time.'],
  [newTablesSchema, { count: 1.5 }, 'You can add from 1 to 100 tables at a time.'],
  [newTablesSchema, { count: null }, 'You can add from 1 to 100 tables at a time.'],
  [newTablesSchema, { count: '2' }, 'The field count must be a number.'],
  [newTablesSchema, {}, 'The field count is missing.'],
  [newTablesSchema, [], 'The request must be a JSON object.'],
  [newTablesSchema, { count: 1, colour: 1 }, 'There is no field named colour.'],
  [z.object({ wave: z.int().min(1) }), { wave: 0 }, 'The field wave must be 1 or more.'],
  [
    z.object({ note: z.string().max(5) }),
    { note: 'too long' },
    'The field note must have at most 5 characters.',
  ],
  [stageListSchema, stages({ pools: 501 }), 'The number of pools must be from 1 to 500.'],
  [stageListSchema, stages({}, 9), 'A division must have from 1 to 8 stages.'],
  [
    stageListSchema,
    stages({ takes: { kind: 'best' } }),
    'The field stages[0].takes.kind must be "all", "rest", "top", or "top-of-pools".',
  ],
  [
    stageChangeSchema,
    { keepSchoolsApart: 'often' },
    'The field keepSchoolsApart has a value that is not allowed.',
  ],
  [
    stageChangeSchema,
    { keepSchoolsApart: 0 },
    expect.stringMatching(/^The number of rounds must be from 1 to \d+\.$/),
  ],
  [divisionChangeSchema, { ownClock: 1 }, 'The field ownClock must be true or false.'],
  [
    eventChangeSchema,
    { cardsAddress: 'gym' },
    'Enter a web address that starts with http or https, up to 300 characters.',
  ],
])('says what is wrong in plain words (%#)', (schema, body, message) => {
  const check = () => validationPipe().transform(body, { type: 'body', schema });
  expect(check).toThrow(expect.objectContaining({ message }));
});

function problemWith(schema: z.ZodType, body: unknown) {
  try {
    validationPipe().transform(body, { type: 'body', schema });
  } catch (error) {
    return problemOf(error);
  }
  throw new Error('It was not refused.');
}

it('gives the path, and a key that reads in Spanish', () => {
  const problem = problemWith(newTeamsSchema, { teams: [{ name: 'Owls' }, { name: ' ' }] });
  expect(problem).toMatchObject({
    code: 'bad-input',
    message: 'Enter a team name, up to 120 characters. See entry 2 in the list.',
    path: ['teams', 1, 'name'],
  });
  expect(TRANSLATORS.es({ key: problem.key ?? '', values: problem.values })).toBe(
    'Escriba un nombre para el equipo, de hasta 120 caracteres. Revise la entrada 2 de la lista.',
  );
});

it.each<[z.ZodType, unknown, string]>([
  [newResultSchema, { revision: 0, ending: { kind: 'played', points: { a: 3, b: 7 } } }, 'fields.score'],
  [newResultSchema, { revision: 0, ending: { kind: 'played', points: { a: -10, b: 0 } } }, 'fields.points'],
  [clockActionSchema, { action: 'add-time', seconds: 1e6 }, 'fields.addedTime'],
  [clockActionSchema, { action: 'extra-time', matchId: 'm', seconds: 1e6 }, 'fields.extraTime'],
  [newTeamsSchema, { teams: [] }, 'fields.noTeams'],
  [newTeamsSchema, { teams: [{ name: 'Owls', division: 'x'.repeat(121) }] }, 'fields.name.division'],
  [newTeamsSchema, { teams: [{ name: 'Owls', players: [''] }] }, 'fields.name.player'],
  [divisionChangeSchema, { name: '' }, 'fields.name.division'],
  [eventChangeSchema, { name: '' }, 'fields.name.event'],
])('finds the sentence that was written for the field (%#)', (schema, body, key) => {
  expect(problemWith(schema, body).key).toBe(key);
});
