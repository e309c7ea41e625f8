import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { NewTeam, RosterPreview } from '@plunge/contracts';
import { debounceTime, switchMap } from 'rxjs';
import { request, RequestFailure } from '../../connection/http';
import { RosterReading } from './roster-reading';

const TYPING_PAUSE_MS = 250;

type Source = string | File;

/** Teams typed, pasted, chosen as a file or dropped, with a preview of how the server reads them. */
@Component({
  selector: 'pc-roster-input',
  imports: [RosterReading],
  templateUrl: './roster-input.html',
  styles: `
    :host(.dragging) {
      border-radius: var(--radius);
      outline: 3px dashed var(--accent);
      outline-offset: 0.4rem;
    }
    textarea {
      resize: vertical;
      tab-size: 20;
    }
  `,
  host: {
    class: 'stack',
    '[class.dragging]': 'dragging()',
    // Anywhere in the window, since a file dropped just beside the box would open in place of the desk.
    '(document:dragover)': 'dragOver($event)',
    '(document:dragleave)': 'dragging.set(false)',
    '(document:drop)': 'drop($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RosterInput {
  protected readonly text = signal('');
  protected readonly file = signal<File | undefined>(undefined);
  protected readonly dragging = signal(false);
  private readonly source = computed(() => this.file() ?? this.text());

  protected readonly preview = toSignal(
    toObservable(this.source).pipe(debounceTime(TYPING_PAUSE_MS), switchMap(preview)),
  );

  /** The teams as they stand now, even if the preview has not caught up. */
  async teams(): Promise<NewTeam[]> {
    const { roster, failure } = await preview(this.source());
    if (failure?.code === 'bad-file' || failure?.code === 'too-large') {
      throw new RequestFailure(
        failure.code,
        'Nothing was saved. Put the list of teams right, then try again.',
      );
    }
    if (failure) throw failure;
    return roster?.teams ?? [];
  }

  protected choose(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    if (file) this.file.set(file);
    // Otherwise the same file, once mended, could not be chosen again.
    picker.value = '';
  }

  protected dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dragging.set(true);
  }

  protected drop(event: DragEvent): void {
    this.dragging.set(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    this.file.set(file);
  }
}

async function preview(source: Source): Promise<{ roster?: RosterPreview; failure?: RequestFailure }> {
  const typed = typeof source === 'string';
  if (typed && source.trim() === '') return {};
  if (!typed && !(await readable(source))) {
    return {
      failure: new RequestFailure('bad-file', 'That file cannot be opened, or has changed. Choose it again.'),
    };
  }
  try {
    const body = typed ? new Blob([source]) : source;
    return { roster: await request<RosterPreview>('POST', `rosters?typed=${typed}`, { body }) };
  } catch (error) {
    if (error instanceof RequestFailure) return { failure: error };
    throw error;
  }
}

/** Sending a folder, or a file saved again since it was chosen, would fail as if the network had. */
function readable(file: File): Promise<boolean> {
  return file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );
}
