import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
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
      <h2 id="this-computer">The console's computer</h2>
      @if (folders(); as folders) {
        <div>
          <p>Your events are kept in this folder, where a newer download finds them:</p>
          <p class="name">
            <strong>{{ folders.data }}</strong>
          </p>
        </div>
        @if (!folders.second) {
          <p>
            In case this computer fails, <a routerLink="/desk/backups">copy the backups to a memory stick</a>.
          </p>
        }
      }
      <div class="row">
        <button type="button" class="button danger" (click)="ask()">Stop the console</button>
      </div>
    </section>
    @if (asking()) {
      <pc-modal heading="Stop the console?" (closed)="asking.set(false)">
        <p>
          Everything is saved. Phones, projectors and other desks lose it until somebody double-clicks
          <strong>Start Plunge Console</strong> on its computer.
        </p>
        @if (folders()?.second; as second) {
          @if (second.state === 'ready' || second.state === 'checking') {
            <p>
              A last backup is copied to the second folder. Leave the stick in until the console's window says
              that it has stopped, or closes.
            </p>
          } @else {
            <p class="notice warn">
              <strong>The last backup cannot be copied to the stick.</strong> Plug it in first, or
              <a routerLink="/desk/backups">see what is wrong with it</a>.
            </p>
          }
        }
        <pc-confirm-button danger [of]="stopping" (pressed)="stop()">Stop it</pc-confirm-button>
      </pc-modal>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ThisComputer {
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
