import { stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { CopyState, DriveList, SecondFolder, StarterFolders, StarterNotices } from '@plunge/contracts';
import { found, Refusal } from '@plunge/event';
import { msg } from '@plunge/i18n';
import { hashOf } from '../access/tokens';
import { log, traceOf } from '../log';
import { Site } from '../site';
import { AutomaticBackups } from '../storage/backups/automatic-backups';
import { BackupStore } from '../storage/backups/backup-store';
import { BackupsService } from '../storage/backups/backups.service';
import { purgesOf } from '../storage/backups/purge-file';
import { Database } from '../storage/database/database';
import { findOwner } from '../storage/database/owner';
import type { Purge } from '../storage/privacy/purge-database';
import { codeOf } from '../storage/sql/faults';
import { addCopies, copiesIn, eraseFromCopies } from './copies';
import { folderIn, ownFoldersIn } from './folder-names';
import { starterOf, type Starter } from '../starter/starter';
import type { KnownFolder } from '../starter/starter-settings';

const CHECK_EVERY_MS = 15_000;
const SLOW_MS = 60_000;
/** How long the desk waits for a fresh report, and how long anything else waits for a drive. */
const [REPORT_WITHIN_MS, DRIVE_WITHIN_MS] = [2_000, 10_000];

type Finding = Pick<SecondFolder, 'state' | 'newestAt'>;

interface Watch extends Finding {
  /** When the visit that is under way began, or last copied something. */
  since?: number;
  visits: Promise<void>;
  isWaiting: boolean;
}

function within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, sleep(ms, undefined, { ref: false })]);
}

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** It changes with every erasure and deletion, and is empty until the first. */
function markOf(purges: readonly Purge[]): string {
  const marks = purges.map(({ record }) => `${record.id} ${record.erasedAt} ${record.deleted}`);
  return marks.length > 0 ? hashOf(marks.sort().join()) : '';
}

/**
 * Keeps the second folder up to date, and erases from it and from the earlier ones. Nothing waits for that: each visit
 * works out what is to do from the backups and the privacy records, so it also makes up for a stick that was away.
 */
@Injectable()
export class SecondFolderService implements OnModuleInit, OnModuleDestroy {
  private readonly watches = new Map<string, Watch>();
  private timer?: NodeJS.Timeout;
  private isClosed = false;

  constructor(
    private readonly database: Database,
    private readonly backups: BackupsService,
    private readonly automatic: AutomaticBackups,
    private readonly store: BackupStore,
    private readonly site: Site,
  ) {}

  private get starter(): Starter {
    return starterOf(this.site.options);
  }

  onModuleInit(): void {
    if (!this.site.options.starter) return;
    this.store.changed$.subscribe(() => void this.visitAll());
    this.timer = setInterval(() => void this.visitAll(), CHECK_EVERY_MS).unref();
    void this.visitAll();
  }

  async onModuleDestroy(): Promise<void> {
    if (!this.timer) return;
    clearInterval(this.timer);
    await this.takeLastBackup().catch((error: unknown) =>
      log.warn(traceOf(error), 'The backup before stopping failed.'),
    );
    await within(DRIVE_WITHIN_MS, this.catchUp());
    this.isClosed = true;
  }

  /** Ends when every folder has been visited, which may be never if a drive hangs. */
  async catchUp(): Promise<void> {
    await this.automatic.settled();
    await this.visitAll();
  }

  async folders(): Promise<StarterFolders> {
    const { dataFolder, settings } = this.starter;
    await within(REPORT_WITHIN_MS, this.catchUp());
    const [{ folders, chosen }, mark] = [await settings.read(), markOf(await this.purges())];
    const all = folders.map(({ name, place, erased }) => {
      const { state = 'checking', newestAt = null, since = performance.now() } = this.watches.get(name) ?? {};
      const shown: CopyState = performance.now() - since > SLOW_MS ? 'slow' : state;
      return { name, path: join(place, name), state: shown, newestAt, erasureWaits: erased !== mark };
    });
    return {
      data: dataFolder,
      second: all.find(({ name }) => name === chosen) ?? null,
      earlier: all.filter(({ name }) => name !== chosen),
    };
  }

  async notices(): Promise<StarterNotices> {
    const { second, earlier } = await this.folders();
    return {
      state: second?.state ?? null,
      erasureWaits: [second, ...earlier].some((each) => each?.erasureWaits),
    };
  }

  async drives(): Promise<DriveList> {
    return { drives: (await within(DRIVE_WITHIN_MS, this.starter.findDrives())) ?? [] };
  }

  async choose(place: string): Promise<void> {
    const path = await within(
      DRIVE_WITHIN_MS,
      folderIn(place, this.starter.dataFolder, await this.ownerId()),
    );
    if (!path) throw new Refusal('not-ready', msg('server.folder.noAnswer'));
    // The computer that had the folder before may not have known of every erasure.
    await this.note(path, '');
    await this.starter.settings.change(() => ({ chosen: basename(path) }));
    await this.backups.take();
  }

  stopCopying(): Promise<void> {
    return this.starter.settings.change(() => ({ chosen: null }));
  }

  forget(name: string): Promise<void> {
    return this.starter.settings.change(({ folders, chosen }) => {
      const gone = found(
        folders.find((each) => each.name === name && name !== chosen),
        'folder',
      );
      return { folders: folders.filter((each) => each !== gone) };
    });
  }

  /** Backups follow the publishing of a round, so none has the results of the day's last. */
  private async takeLastBackup(): Promise<void> {
    if ((await this.starter.settings.read()).chosen) await this.automatic.takeLast();
  }

  private async visitAll(): Promise<void> {
    try {
      await Promise.all((await this.starter.settings.read()).folders.map(({ name }) => this.visitSoon(name)));
    } catch (error) {
      log.warn(traceOf(error), 'The settings of the second folder could not be read.');
    }
  }

  /** A folder has one visit under way at most, and all who ask meanwhile share the next. */
  private visitSoon(name: string): Promise<void> {
    const watch = this.watches.get(name) ?? {
      state: 'checking',
      newestAt: null,
      visits: Promise.resolve(),
      isWaiting: false,
    };
    this.watches.set(name, watch);
    if (watch.isWaiting) return watch.visits;
    watch.isWaiting = true;
    return (watch.visits = watch.visits.then(async () => {
      watch.isWaiting = false;
      if (this.isClosed) return;
      watch.since = performance.now();
      const finding = await this.visit(name, () => (watch.since = performance.now())).catch(
        (error: unknown): Finding => {
          const state = /^(ENOSPC|EDQUOT)$/.test(codeOf(error)) ? 'full' : 'failed';
          if (watch.state !== state)
            log.warn(traceOf(error), 'The second folder could not be brought up to date.');
          return { state, newestAt: watch.newestAt };
        },
      );
      Object.assign(watch, finding, { since: undefined });
    }));
  }

  private async visit(name: string, onProgress: () => void): Promise<Finding> {
    const { folders, chosen } = await this.starter.settings.read();
    const known = folders.find((each) => each.name === name);
    const path = known && (await this.locate(known));
    if (!path) return { state: 'missing', newestAt: null };

    // Read before any copying, so an erasure that comes meanwhile is still to do at the next visit.
    const purges = await this.purges();
    const erased = markOf(purges);
    if (known.erased !== erased) await eraseFromCopies(path, this.store, purges, onProgress);
    if (known.erased !== erased || known.place !== dirname(path)) await this.note(path, erased);
    const hadRoom = name !== chosen || (await addCopies(path, this.store, onProgress));

    // After a restore on a new computer, the stick may also hold the folder of the old one.
    for (const other of name === chosen ? await ownFoldersIn(dirname(path), await this.ownerId()) : [])
      if (!folders.some((each) => each.name === basename(other))) await this.note(other, '');
    return { state: hadRoom ? 'ready' : 'full', newestAt: (await copiesIn(path))[0]?.at ?? null };
  }

  /** A stick may come back under another drive letter. */
  private async locate({ name, place }: KnownFolder): Promise<string | undefined> {
    if (await isFolder(join(place, name))) return join(place, name);
    for (const { path } of await this.starter.findDrives())
      if (await isFolder(join(path, name))) return join(path, name);
    return undefined;
  }

  private async note(path: string, erased: string): Promise<void> {
    const noted = { name: basename(path), place: dirname(path), erased };
    // By now another server may have the data folder.
    if (this.isClosed) return;
    await this.starter.settings.change(({ folders }) => ({
      folders: [...folders.filter(({ name }) => name !== noted.name), noted],
    }));
  }

  private async purges(): Promise<Purge[]> {
    return purgesOf(await this.database.read((manager) => this.database.privacy.all(manager)));
  }

  private async ownerId(): Promise<string> {
    return (await this.database.read(findOwner))?.id ?? '';
  }
}
