import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { WsAdapter } from '@nestjs/platform-ws';
import { MAX_FILE_BYTES } from '@plunge/spreadsheets';
import { Guard } from './access/guard';
import { AppModule } from './app.module';
import { BackupFolder } from './backups/backup-folder';
import { Watchdog } from './clock/watchdog';
import { Database } from './database/database';
import { openSqlite } from './database/open-sqlite';
import { limitBody } from './hosting/body-limits';
import { Site } from './hosting/hosting.controller';
import { describeApi } from './hosting/openapi';
import { ProblemFilter } from './hosting/problems';
import { refuseAddress, validationPipe } from './hosting/validation';
import { WebFiles } from './hosting/web-files';
import { parseMessage } from './live/live.gateway';
import { Pairer } from './rounds/pairer';

const MAX_JSON_BYTES = 4 * 1024 * 1024;

export interface ServerOptions {
  host: string;
  dataFolder: string;
  webFolder: string;
  pairingWorker: string;
}

export interface Server {
  app: NestFastifyApplication;
  /** Starts answering, and gives the port. */
  listen(port: number): Promise<number>;
  close(): Promise<void>;
}

/** Opens the database and readies every service. Nothing is answered until `listen`. */
export async function createServer({
  host,
  dataFolder,
  webFolder,
  pairingWorker,
}: ServerOptions): Promise<Server> {
  const database = new Database(await openSqlite(dataFolder));
  let description: object | undefined;
  const site: Site = { host, describe: () => (description ??= describeApi(app)) };
  const providers = [
    { provide: Database, useValue: database },
    { provide: BackupFolder, useValue: new BackupFolder(dataFolder) },
    { provide: Pairer, useValue: new Pairer(pairingWorker) },
    { provide: WebFiles, useValue: new WebFiles(webFolder) },
    { provide: Site, useValue: site },
  ];
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_JSON_BYTES,
    forceCloseConnections: true,
    frameworkErrors: refuseAddress,
  });
  const app: NestFastifyApplication = await NestFactory.create({ module: AppModule, providers }, adapter, {
    logger: ['fatal', 'error', 'warn'],
    abortOnError: false,
  });

  // A school serves plain HTTP, where the headers that insist on HTTPS would leave the page blank.
  app.useSecurityHeaders({
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  const guard = app.get(Guard);
  const fastify = adapter.getInstance();
  fastify.addHook('onRoute', limitBody);
  fastify.addHook('onRequest', (request) => guard.check(request));
  fastify.addContentTypeParser(
    'application/octet-stream',
    { parseAs: 'buffer', bodyLimit: MAX_FILE_BYTES },
    (_, bytes, done) => done(null, bytes),
  );
  app.useGlobalPipes(validationPipe());
  app.useGlobalFilters(new ProblemFilter());
  app.useWebSocketAdapter(new WsAdapter(app, { messageParser: parseMessage }));
  await app.init();
  const watchdog = new Watchdog(database, dataFolder);

  return {
    app,
    async listen(port) {
      await fastify.listen({ port, host });
      await watchdog.start();
      return (fastify.server.address() as AddressInfo).port;
    },
    async close() {
      await watchdog.stop();
      await app.close();
      await database.close();
    },
  };
}
