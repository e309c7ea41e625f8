import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { LIMITS, parseToFirstFault, sheetWithSecretSchema } from '@plunge/contracts';
import type { Sheet } from '@plunge/scoresheet';
import type { FastifyRequest } from 'fastify';
import { compile, INVALID, withParser } from 'zod';

const SHEET_ROUTE = '/api/table/sheets/:sheetId';
const MAX_BYTES = 8 * 1024 * 1024;
const [COMMA, END] = [0x2c, ']}'];

const compiled = compile(sheetWithSecretSchema);
const checked = new WeakSet<object>();

/** The same schema, but a sheet that was checked as it was read is not checked again. */
export const sentSheetSchema = withParser(sheetWithSecretSchema, (body) =>
  checked.has(body as object) ? (body as Sheet) : INVALID,
);

/**
 * A phone sends its whole sheet for each tap, and parsing and checking it would be the largest cost of taking it.
 * Where a body is the sheet's last one with more entries at its end, only those are read.
 */
export class GrowingBodies {
  /** In order of last use. */
  private readonly known = new Map<string, { bytes: Buffer; sheet: Sheet }>();
  private size = 0;

  constructor(private readonly parse: (json: Buffer | string) => unknown) {}

  /** A checked sheet, or else the body as it is, for the route to refuse. */
  read(sheetId: string, bytes: Buffer): unknown {
    const grown = this.grown(sheetId, bytes);
    const body = grown ?? this.parse(bytes);
    const sheet = grown ?? parseToFirstFault(compiled, body).data;
    if (!sheet) return body;
    this.forget(sheetId);
    if (grown ?? (bytes.length < MAX_BYTES / 16 && endsWithEntries(bytes, body as Sheet))) {
      this.known.set(sheetId, { bytes, sheet });
      this.size += bytes.length;
    }
    if (this.size > MAX_BYTES)
      for (const id of this.known.keys()) if (this.size > MAX_BYTES / 2) this.forget(id);
    checked.add(sheet);
    return sheet;
  }

  private grown(sheetId: string, bytes: Buffer): Sheet | undefined {
    const last = this.known.get(sheetId);
    const shared = (last?.bytes.length ?? 0) - END.length;
    if (!last || bytes[shared] !== COMMA || last.bytes.compare(bytes, 0, shared, 0, shared) !== 0)
      return undefined;
    const rest = bytes.toString('utf8', shared + 1);
    try {
      const entries = rest.endsWith(END) && this.parse(`[${rest.slice(0, -1)}`);
      const { data: sheet } = parseToFirstFault(compiled, { ...last.sheet, entries });
      if (!sheet?.entries.length || sheet.entries.length + last.sheet.entries.length > LIMITS.sheetEntries)
        return undefined;
      return Object.assign(sheet, { entries: last.sheet.entries.concat(sheet.entries) });
    } catch {
      // Parsing the whole of it will say what is wrong, or find more fields after the entries.
      return undefined;
    }
  }

  private forget(sheetId: string): void {
    const last = this.known.get(sheetId);
    if (last && this.known.delete(sheetId)) this.size -= last.bytes.length;
  }
}

function endsWithEntries(bytes: Buffer, { entries }: Sheet): boolean {
  try {
    return entries.length > 0 && bytes.toString().endsWith(`,"entries":${JSON.stringify(entries)}}`);
  } catch {
    // A field that the schema drops is nested too deep to be written out again.
    return false;
  }
}

/** JSON is parsed by Fastify's own parser, with its guard against poisoned prototypes. */
export function useGrowingBodies(app: NestFastifyApplication): void {
  const parser = app.getHttpAdapter().getInstance().getDefaultJsonParser('error', 'error');
  const parse = (json: Buffer | string): unknown => {
    let parsed: unknown;
    // It calls back at once, and has no use for the request.
    void parser({} as FastifyRequest, json.toString(), (error, value: unknown) => {
      if (error) throw error;
      parsed = value;
    });
    return parsed;
  };
  const bodies = new GrowingBodies(parse);
  app.useBodyParser('application/json', {}, ({ routeOptions, params }, bytes, done) => {
    const { sheetId = '' } = params as { sheetId?: string };
    done(null, routeOptions.url === SHEET_ROUTE ? bodies.read(sheetId, bytes) : parse(bytes));
  });
}
