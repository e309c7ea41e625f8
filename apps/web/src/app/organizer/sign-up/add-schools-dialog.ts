import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { SchoolListPreview } from '@plunge/contracts';
import { messagesOf, msg, type Language } from '@plunge/i18n';
import { debounceTime, switchMap } from 'rxjs';
import { request, RequestFailure } from '../../connection/http';
import { injectTranslator } from '../../ui/language';
import { Attempt } from '../controls/attempt';
import { ConfirmButton } from '../controls/confirm-button';
import { ListOrFile } from '../controls/list-or-file';
import { LanguageSelect } from '../controls/language-select';
import { Modal } from '../controls/modal';
import { withinLimit } from '../controls/within-limit';
import { ContactList } from './contact-list';
import { SchoolLinks } from './school-links';

const TYPING_PAUSE_MS = 250;
const ROWS_SHOWN = 300;

/** Neither, for an empty box. */
async function readList(
  source: string | File,
): Promise<{ list?: SchoolListPreview; failure?: RequestFailure }> {
  const typed = typeof source === 'string';
  if (typed && source.trim() === '') return {};
  try {
    const body = withinLimit(typed ? new Blob([source]) : source);
    return { list: await request('POST school-lists', { query: { typed: String(typed) }, body }) };
  } catch (error) {
    if (error instanceof RequestFailure) return { failure: error };
    throw error;
  }
}

/** Schools typed, pasted or chosen as a file, with a preview of how the server reads them. */
@Component({
  selector: 'pc-add-schools-dialog',
  imports: [ConfirmButton, ContactList, ListOrFile, LanguageSelect, Modal],
  templateUrl: './add-schools-dialog.html',
  styleUrl: './sign-up.css',
  host: { style: '--dialog-width: 46rem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AddSchoolsDialog {
  readonly closed = output();

  protected readonly t = injectTranslator();
  private readonly links = inject(SchoolLinks);
  protected readonly attempt = new Attempt();
  protected readonly text = signal('');
  protected readonly file = signal<File | undefined>(undefined);
  /** By school's name. */
  protected readonly languages = signal<ReadonlyMap<string, Language | null>>(new Map());

  private readonly source = computed(() => this.file() ?? this.text());
  protected readonly preview = linkedSignal(
    toSignal(toObservable(this.source).pipe(debounceTime(TYPING_PAUSE_MS), switchMap(readList))),
  );
  protected readonly rows = computed(() => this.preview()?.list?.schools.slice(0, ROWS_SHOWN) ?? []);
  protected readonly warnings = computed(() => {
    const list = this.preview()?.list;
    return list ? messagesOf(list, 'warnings') : [];
  });

  protected setLanguage(school: string, language: Language | null): void {
    this.languages.update((all) => new Map(all).set(school, language));
  }

  protected async save(): Promise<void> {
    const saved = await this.attempt.run(async () => {
      // The preview may not have caught up with the typing.
      const { list, failure } = await readList(this.source());
      this.preview.set({ list, failure });
      if (failure) throw new RequestFailure(failure.code, msg('roster.nothingSaved'));
      if (!list?.schools.length) throw new RequestFailure('bad-input', msg('sign-up.add.empty'));
      await this.links.add(
        list.schools.map(({ name, contacts }) => ({
          name,
          contacts,
          language: this.languages().get(name) ?? undefined,
        })),
      );
    });
    if (saved) this.closed.emit();
  }
}
