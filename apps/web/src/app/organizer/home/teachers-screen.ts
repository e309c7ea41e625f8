import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { FormsModule } from '@angular/forms';
import type { PasswordLink, TeacherList } from '@plunge/contracts';
import { startWith } from 'rxjs';
import { dated, type Message } from '@plunge/i18n';
import { injectTranslator } from '../../ui/language';
import { request } from '../../connection/http';
import { ServerConnection } from '../../connection/server-connection';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { Modal } from '../controls/modal';
import { Refusal } from '../controls/refusal';
import { ScrollIntoView } from '../controls/scroll-into-view';
import { tentAddresses } from '../state/addresses';

type Teacher = TeacherList['teachers'][number];

@Component({
  selector: 'pc-teachers-screen',
  imports: [ConfirmButton, FormsModule, Modal, Refusal, ScrollIntoView],
  templateUrl: './teachers-screen.html',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TeachersScreen {
  protected readonly t = injectTranslator();
  /** A link to localhost would lead nowhere on the teacher's computer. */
  private origin = location.origin;
  protected readonly teachers = signal<Teacher[] | undefined>(undefined);
  protected readonly name = signal('');
  /** The server keeps no secret, so only the link that was just made here can be shown. */
  protected readonly made = signal<PasswordLink | undefined>(undefined);
  protected readonly leaving = signal<Teacher | undefined>(undefined);
  protected readonly working = new Attempt();
  protected readonly removing = new Attempt();
  protected readonly day = (at: number): Message => dated(at, { dateStyle: 'long' });

  constructor() {
    inject(ServerConnection)
      .opened$.pipe(startWith(null), takeUntilDestroyed())
      .subscribe(() => {
        if (!this.teachers()) void this.working.run(() => this.load());
      });
  }

  protected link(): string {
    return `${this.origin}/desk/password#${this.made()?.token}`;
  }

  protected invite(): void {
    this.change(async () => {
      this.made.set(await request('POST teachers', { body: { name: this.name() } }));
      this.name.set('');
    });
  }

  protected newLink(teacherId: string): void {
    this.change(async () => this.made.set(await request('POST teachers/{teacherId}/link', { teacherId })));
  }

  protected cancelLink(teacherId: string): void {
    this.change(() => request('DELETE teachers/{teacherId}/link', { teacherId }));
  }

  protected remove(teacherId: string): void {
    void this.removing.run(async () => {
      await request('DELETE teachers/{teacherId}', { teacherId });
      await this.load();
      this.leaving.set(undefined);
    });
  }

  private change(work: () => Promise<void>): void {
    void this.working.run(() => work().then(() => this.load()));
  }

  private async load(): Promise<void> {
    const [{ teachers }, { addresses }] = await Promise.all([
      request('GET teachers'),
      request('GET hosting'),
    ]);
    this.origin = tentAddresses(location.origin, addresses)[0] ?? location.origin;
    this.teachers.set(teachers);
  }
}
