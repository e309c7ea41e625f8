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
  return SwaggerModule.createDocument(app, outline);
}
