import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule } from '@nestjs/swagger';

export function describeApi(app: INestApplication): object {
  const outline = new DocumentBuilder()
    .setTitle('Plunge Console')
    .setDescription('Runs HistoryPlunge tournaments. Live views come over the WebSocket at /api/live.')
    .setVersion('1')
    .addCookieAuth('plunge_session')
    .addBearerAuth({ type: 'http', scheme: 'bearer', bearerFormat: 'table code' })
    .build();
  const document = SwaggerModule.createDocument(app, outline);
  // The event's id reaches a desk route through its actor, where the generator cannot see it.
  for (const [path, item] of Object.entries(document.paths)) {
    if (path.includes('{eventId}'))
      item.parameters = [{ name: 'eventId', in: 'path', required: true, schema: { type: 'string' } }];
  }
  return document;
}
