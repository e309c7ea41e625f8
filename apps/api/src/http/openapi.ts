// Not translated: the API is described for developers.
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';

export function describeApi(app: INestApplication): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setTitle('Plunge Console')
    .setDescription('Runs HistoryPlunge tournaments. Live views come over the WebSocket at /api/live.')
    .setVersion('1')
    .addCookieAuth('plunge_session')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'table code' })
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'PLUNGE_METRICS_TOKEN' }, 'metrics')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'the key in running.json' }, 'starter')
    .build();
  const document = SwaggerModule.createDocument(app, outline);
  // The event's id reaches a desk route through its actor, where the generator cannot see it.
  for (const [path, item] of Object.entries(document.paths)) {
    if (path.includes('{eventId}'))
      item.parameters = [{ name: 'eventId', in: 'path', required: true, schema: { type: 'string' } }];
  }
  nameRefusal(document);
  return document;
}

/** Every route refuses in the same shape, which would otherwise be half of the description. */
function nameRefusal(document: OpenAPIObject): void {
  for (const { get, post, put, patch, delete: remove } of Object.values(document.paths)) {
    for (const operation of [get, post, put, patch, remove]) {
      const refused = operation?.responses['default'];
      if (!refused) continue;
      document.components = { ...document.components, responses: { Refused: refused } };
      operation.responses['default'] = { $ref: '#/components/responses/Refused' };
    }
  }
}
