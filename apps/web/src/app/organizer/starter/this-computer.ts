import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { Session } from '../state/session';
import { starterFolders } from './starter-folders';

@Component({
  selector: 'pc-this-computer',
  imports: [ConfirmButton, Modal, RouterLink],
  template: `
    <section class="card stack" aria-labelledby="this-computer">
      <h2 id="this-computer">{{ t('home.computer.heading') }}</h2>
      @if (folders(); as folders) {
        <div>
          <p>{{ t('home.computer.folder') }}</p>
          <p class="name">
            <strong>{{ folders.data }}</strong>
          </p>
        </div>
        @if (!folders.second) {
          <p>
            @let copyBackups = t.parts('home.computer.copyBackups');
            {{ copyBackups[0] }}<a routerLink="/desk/backups">{{ copyBackups[1] }}</a
            >{{ copyBackups[2] }}
          </p>
        }
      }
      <div class="row">
        <button type="button" class="button danger" (click)="ask()">{{ t('home.computer.stop') }}</button>
      </div>
    </section>
    @if (asking()) {
      <pc-modal [heading]="t('home.computer.stopQuestion')" (closed)="asking.set(false)">
        <p>
          @let stopEffect = t.parts('home.computer.stopEffect');
          {{ stopEffect[0] }}<strong>{{ stopEffect[1] }}</strong
          >{{ stopEffect[2] }}
        </p>
        @if (folders()?.second; as second) {
          @if (second.state === 'ready' || second.state === 'checking') {
            <p>
              {{ t('home.computer.lastBackup') }}
            </p>
          } @else {
            <p class="notice warn">
              <strong>{{ t('home.computer.noLastBackup') }}</strong>&ngsp;
              @let plugInFirst = t.parts('home.computer.plugInFirst');
              {{ plugInFirst[0] }}<a routerLink="/desk/backups">{{ plugInFirst[1] }}</a
              >{{ plugInFirst[2] }}
            </p>
          }
        }
        <pc-confirm-button danger [of]="stopping" (pressed)="stop()">{{
          t('home.computer.confirmStop')
        }}</pc-confirm-button>
      </pc-modal>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ThisComputer {
  protected readonly t = injectTranslator();
  private readonly session = inject(Session);
  protected readonly folders = starterFolders();
  protected readonly asking = signal(false);
  protected readonly stopping = new Attempt();

  protected ask(): void {
    this.stopping.failure.set(undefined);
    this.asking.set(true);
  }

  protected stop(): void {
    void this.stopping.run(() => this.session.stopConsole());
  }
}
