import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { ERROR_STATUS, type Fault, parseToFirstFault, type Problem } from '@plunge/contracts';
import { Refusal } from '@plunge/event';
import { joined, msg, type Message } from '@plunge/i18n';
import type { FastifyReply } from 'fastify';
import type { ZodType } from 'zod';

/** A field's own sentence does not name its path, so it is told which of several entries is meant. */
function placed({ said, path }: Fault): Message {
  const index = path.find((step) => typeof step === 'number');
  const namesPath = said.values !== undefined && 'path' in said.values;
  return index && !namesPath ? msg('fields.inList', { fault: said, position: index + 1 }) : said;
}

class InvalidInput extends Refusal {
  constructor(private readonly faults: readonly Fault[]) {
    // Two checks of one field may share its sentence.
    const sentences = [...new Map(faults.map(placed).map((said) => [JSON.stringify(said), said])).values()];
    super(
      faults.some(({ isTooLarge }) => isTooLarge) ? 'too-large' : 'bad-input',
      sentences.length === 1 && sentences[0] ? sentences[0] : joined(sentences),
    );
  }

  override get problem(): Problem {
    return { ...super.problem, path: this.faults[0]?.path };
  }
}

/** Checks each input against its schema, and names the first field that fails. */
export function validationPipe(): PipeTransform {
  return {
    transform(value: unknown, { schema }: ArgumentMetadata): unknown {
      if (!schema) return value;
      const { data, faults } = parseToFirstFault(schema as ZodType, value);
      if (faults) throw new InvalidInput(faults);
      return data;
    },
  };
}

/** For an address that the router cannot read, which it would otherwise refuse in a shape of its own. */
export function refuseAddress(_error: Error, _request: unknown, reply: FastifyReply): void {
  const { problem } = new Refusal('bad-input', msg('server.api.badAddress'));
  void reply.status(ERROR_STATUS[problem.code]).send(problem);
}
