import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import fastifyStatic from '@fastify/static';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { MAX_FILE_BYTES } from '@plunge/spreadsheets';
import { AppModule } from './app.module';
import { limitBody, STREAMED } from './http/body-limits';
import { Guard } from './http/guard';
import { Metrics } from './http/metrics';
import { nestLogger } from './http/nest-logger';
import { describeApi } from './http/openapi';
import { ProblemFilter } from './http/problem-filter';
import { Requests } from './http/requests';
import { securityHeaders } from './http/security-headers';
import { staticFileOptions } from './http/static-files';
import { refuseAddress, validationPipe } from './http/validation';
import { fileHeartbeat, sharedHeartbeat } from './live/heartbeats';
import { LiveAdapter } from './live/live-adapter';
import { LiveGateway } from './live/live.gateway';
import { Presence } from './live/presence';
import { Watchdog } from './live/watchdog';
import { log, traceOf } from './log';
import { Pairer } from './pairing/pairer';
import { Site, type SiteOptions } from './site';
import { BackupStore } from './storage/backups/backup-store';
import { BackupThread } from './storage/backups/backup-thread';
import { Database } from './storage/database/database';
import { backupStoreOf, openDatabase, type DataPlace } from './storage/open-data';
import { lockFolder } from './storage/sql/lock-folder';

const MAX_JSON_BYTES = 4 * 1024 * 1024;
/** A whole gym connects at the same moment after a restart. */
const LISTEN_BACKLOG = 4096;

export interface ServerOptions extends DataPlace, SiteOptions {
  webFolder: string;
  pairingWorker: string;
  /** Without it, backups are checked and rewritten on the main thread. */
  backupWorker?: string;
}

export interface Server {
  app: NestFastifyApplication;
  /** Starts answering, and gives the port. */
  listen(port: number): Promise<number>;
  /** Takes no more connections, answers the requests under way, and closes the sockets and the database. */
  close(): Promise<void>;
}

/** Opens the database and readies every service. Nothing is answered until `listen`. */
export async function createServer(options: ServerOptions): Promise<Server> {
  let description: { openapi: string } | undefined;
  const site = new Site(options, () => (description ??= describeApi(app)));
  const releaseFolder = options.databaseUrl ? undefined : lockFolder(options.dataFolder);
  const database = await openDatabase(options).catch((error: unknown) => {
    releaseFolder?.();
    throw error;
  });
  // A console that cannot do this still starts, since a day may depend on it.
  await database
    .finishShredding()
    .catch((error: unknown) =>
      log.warn(traceOf(error), 'What was last erased or deleted could not be cleared away.'),
    );
  const app: NestFastifyApplication = await createApp(options, site, database);
  const fastify = app.getHttpAdapter().getInstance();
  const watchdog = app.get(Watchdog);
  const heartbeat = database.isShared
    ? sharedHeartbeat(database, app.get(Presence))
    : fileHeartbeat(options.dataFolder);

  return {
    app,
    async listen(port) {
      await fastify.listen({ port, host: options.host, backlog: LISTEN_BACKLOG });
      await watchdog.start(heartbeat);
      return (fastify.server.address() as AddressInfo).port;
    },
    async close() {
      site.isStopping = true;
      fastify.server.close();
      app.get(LiveGateway).stop();
      await app.get(Requests).finished();
      await watchdog.stop();
      const { thread } = app.get(BackupStore);
      await app.close();
      await thread.stop();
      await database.close();
      releaseFolder?.();
    },
  };
}

async function createApp(
  options: ServerOptions,
  site: Site,
  database: Database,
): Promise<NestFastifyApplication> {
  const providers = [
    { provide: Database, useValue: database },
    { provide: BackupStore, useValue: await backupStoreOf(options, new BackupThread(options.backupWorker)) },
    { provide: Pairer, useValue: new Pairer(options.pairingWorker) },
    { provide: Site, useValue: site },
  ];
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_JSON_BYTES,
    forceCloseConnections: true,
    skipMiddie: true,
    frameworkErrors: refuseAddress,
  });
  const app: NestFastifyApplication = await NestFactory.create(AppModule.with(providers), adapter, {
    logger: nestLogger,
    abortOnError: false,
    // Fastify parses JSON by itself. Nest would add a parser for forms, which no route takes.
    bodyParser: false,
  });

  const [guard, requests] = [app.get(Guard), app.get(Requests)];
  const fastify = adapter.getInstance();
  fastify.addHook('onRoute', limitBody);
  fastify.addHook('onRequest', (request, reply) => {
    requests.follow(request, reply.headers(securityHeaders(request)));
    return guard.check(request);
  });
  fastify.addContentTypeParser(
    'application/octet-stream',
    { parseAs: 'buffer', bodyLimit: MAX_FILE_BYTES },
    (_, bytes, done) => done(null, bytes),
  );
  fastify.addContentTypeParser(STREAMED, (_, body, done) => done(null, body));
  await fastify.register(fastifyStatic, staticFileOptions(options.webFolder));
  app.useWebSocketAdapter(new LiveAdapter(app, site));
  app.useGlobalPipes(validationPipe());
  app.useGlobalFilters(new ProblemFilter());
  if (options.metricsToken) await app.get(Metrics).start();
  return app.init();
}
