import { ChangeDetectionStrategy, Component, output, signal } from '@angular/core';
import type { SecondFolder } from '@plunge/contracts';
import { Subject } from 'rxjs';
import { dated, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { request } from '../../connection/http';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { PlaceDialog } from './place-dialog';
import { starterFolders } from './starter-folders';

@Component({
  selector: 'pc-second-folder-card',
  imports: [ConfirmButton, Modal, PlaceDialog, Refusal],
  templateUrl: './second-folder-card.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SecondFolderCard {
  /** A backup has been taken. */
  readonly backedUp = output();

  protected readonly t = injectTranslator();
  private readonly changed$ = new Subject<void>();
  protected readonly folders = starterFolders(this.changed$);
  protected readonly choosing = signal(false);
  protected readonly forgetting = signal<SecondFolder | undefined>(undefined);
  protected readonly working = new Attempt();
  protected readonly when = (at: number): Message => dated(at, { dateStyle: 'medium', timeStyle: 'medium' });

  protected chosen(): void {
    this.choosing.set(false);
    this.changed$.next();
    this.backedUp.emit();
  }

  protected async copyNow(): Promise<void> {
    if (await this.change(() => request('POST backups'))) this.backedUp.emit();
  }

  protected stopCopying(): void {
    void this.change(() => request('DELETE starter/second-folder'));
  }

  protected async forget({ name }: SecondFolder): Promise<void> {
    if (await this.change(() => request('DELETE starter/earlier-folders/{name}', { name })))
      this.forgetting.set(undefined);
  }

  private async change(work: () => Promise<unknown>): Promise<boolean> {
    const isDone = await this.working.run(work);
    this.changed$.next();
    return isDone;
  }
}
