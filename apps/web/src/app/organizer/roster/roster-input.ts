import { ChangeDetectionStrategy, Component, computed, linkedSignal, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { NewTeam, RosterPreview } from '@plunge/contracts';
import { debounceTime, switchMap } from 'rxjs';
import { request, RequestFailure } from '../../connection/http';
import { FileButton } from '../parts/file-button';
import { withinLimit } from '../parts/within-limit';
import { ColumnChoice } from './column-choice';
import { RosterReading } from './roster-reading';

const TYPING_PAUSE_MS = 250;

const FIELDS = [
  { field: 'team', label: 'Team' },
  { field: 'school', label: 'School', several: true },
  { field: 'division', label: 'Division' },
  { field: 'players', label: 'Players', several: true },
  { field: 'status', label: 'Status' },
];

type Source = string | File;
type Columns = (string | null)[] | undefined;

/** Teams typed, pasted, chosen as a file or dropped, with a preview of how the server reads them. */
@Component({
  selector: 'pc-roster-input',
  imports: [ColumnChoice, FileButton, RosterReading],
  templateUrl: './roster-input.html',
  styles: `
    :host(.dragging) {
      border-radius: var(--radius);
      outline: 3px dashed var(--accent);
      outline-offset: 0.4rem;
    }
    textarea {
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
  protected readonly fields = FIELDS;
  /** The organizer's choice lasts until there is another file, or another first line. */
  protected readonly columns = linkedSignal<unknown, Columns>({
    source: computed(() => this.file() ?? this.text().split('\n', 1)[0]),
    computation: () => undefined,
  });

  protected readonly preview = toSignal(
    toObservable(computed(() => [this.source(), this.columns()] as const)).pipe(
      debounceTime(TYPING_PAUSE_MS),
      switchMap(([source, columns]) => preview(source, columns)),
    ),
  );
  /** A typed list of names alone has no columns to choose between. */
  protected readonly reading = computed(() => {
    const { roster, failure } = this.preview() ?? {};
    const reading = roster?.reading ?? failure?.reading;
    return reading && (reading.columns.length > 1 || failure) ? reading : undefined;
  });
  /** As last previewed. */
  readonly read = computed(() => this.preview()?.roster?.teams ?? []);

  /** The teams as they stand now, even if the preview has not caught up. */
  async teams(): Promise<NewTeam[]> {
    const { roster, failure } = await preview(this.source(), this.columns());
    if (failure?.code === 'bad-file' || failure?.code === 'too-large') {
      throw new RequestFailure(
        failure.code,
        'Nothing was saved. Put the list of teams right, then try again.',
      );
    }
    if (failure) throw failure;
    return roster?.teams ?? [];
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

async function preview(
  source: Source,
  columns: Columns,
): Promise<{ roster?: RosterPreview; failure?: RequestFailure }> {
  const typed = typeof source === 'string';
  if (typed && source.trim() === '') return {};
  if (!typed && !(await readable(source))) {
    return {
      failure: new RequestFailure('bad-file', 'That file cannot be opened, or has changed. Choose it again.'),
    };
  }
  try {
    const body = withinLimit(typed ? new Blob([source]) : source);
    const chosen = columns ? `&columns=${columns.join()}` : '';
    return { roster: await request<RosterPreview>('POST', `rosters?typed=${typed}${chosen}`, { body }) };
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
