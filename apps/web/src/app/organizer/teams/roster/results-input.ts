import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { NewTeam, ResultsPreview, ResultsToPreview } from '@plunge/contracts';
import { switchMap } from 'rxjs';
import { request, RequestFailure } from '../../../connection/http';
import { FileButton } from '../../controls/file-button';
import { withinLimit } from '../../controls/within-limit';
import { counted, listed } from '../../../ui/wording';
import { ColumnChoice } from './column-choice';
import { EncodingChoice } from './encoding-choice';

type ResultsFile = ResultsToPreview['results'];

const FIELDS = [
  { field: 'round', label: 'Round' },
  { field: 'a', label: 'Team A' },
  { field: 'b', label: 'Team B' },
  { field: 'pointsA', label: 'Points A' },
  { field: 'pointsB', label: 'Points B' },
  { field: 'score', label: 'Score' },
  { field: 'winner', label: 'Winner' },
  { field: 'note', label: 'Note' },
  { field: 'details', label: 'Stage details' },
] as const;

/** The rounds that were played before the console took over, with a preview of how the server reads them. */
@Component({
  selector: 'pc-results-input',
  imports: [ColumnChoice, EncodingChoice, FileButton],
  template: `
    <p class="soft small">
      One row for each match, under the headers Round, Team A, Team B, and either Points A and Points B or a
      Score such as 35-5. A Note can say bye, forfeit, excused, neither-came or adjustment.
    </p>
    <div class="row">
      <pc-file-button accept=".csv,.tsv,.txt,.xlsx" (chosen)="file.set($event)">
        {{ file() ? 'Choose other results' : 'Choose a results file' }}
      </pc-file-button>
      @if (file(); as chosen) {
        <strong class="name">{{ chosen.name }}</strong>
        <button type="button" class="button quiet compact" (click)="file.set(undefined)">Leave it out</button>
      }
    </div>
    @if (file() && !teams().length) {
      <p class="notice">Add the teams above, and the results will be checked against them.</p>
    }
    @if (preview()?.failure; as failure) {
      <p class="notice bad lines" role="alert">{{ failure.message }}</p>
    }
    @if (file() && teams().length) {
      <pc-encoding-choice [reading]="reading()" [(chosen)]="encoding" />
    }
    @if (reading(); as reading) {
      <pc-column-choice [reading]="reading" [choices]="fields" (chosen)="columns.set($event)" />
    }
    @if (summary(); as summary) {
      <p class="name" role="status">
        <strong class="display">{{ summary.played }}.</strong> {{ summary.ahead }}
      </p>
    }
    @for (warning of preview()?.read?.warnings; track $index) {
      <p class="notice warn">{{ warning }}</p>
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultsInput {
  readonly teams = input.required<NewTeam[]>();

  protected readonly fields = FIELDS;
  protected readonly file = signal<File | undefined>(undefined);
  protected readonly columns = linkedSignal<unknown, ResultsFile['columns']>({
    source: this.file,
    computation: () => undefined,
  });
  protected readonly encoding = linkedSignal<unknown, string | undefined>({
    source: this.file,
    computation: () => undefined,
  });
  protected readonly preview = toSignal(
    toObservable(computed(() => [this.teams(), this.file(), this.columns(), this.encoding()])).pipe(
      switchMap(() => this.read()),
    ),
  );
  protected readonly reading = computed(
    () => this.preview()?.read?.reading ?? this.preview()?.failure?.reading,
  );
  protected readonly summary = computed(() => {
    const read = this.preview()?.read;
    if (!read) return undefined;
    const leaders = read.leaders.map(({ team, points }) => `${team} (${points})`);
    return {
      played: `${counted(read.rounds, 'round')}, ${counted(read.matches, 'match', 'matches')}`,
      ahead: leaders.length > 0 ? `In the lead: ${listed(leaders)}.` : '',
    };
  });

  /** Undefined if no file has been chosen. */
  async results(): Promise<ResultsFile | undefined> {
    const file = this.file();
    return (
      file && { bytes: await base64Of(withinLimit(file)), columns: this.columns(), encoding: this.encoding() }
    );
  }

  private async read(): Promise<{ read?: ResultsPreview; failure?: RequestFailure }> {
    try {
      const [teams, results] = [this.teams(), await this.results()];
      if (!results || teams.length === 0) return {};
      return { read: await request('POST imports/preview', { body: { teams, results } }) };
    } catch (error) {
      if (error instanceof RequestFailure) return { failure: error };
      throw error;
    }
  }
}

function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () =>
      reject(new RequestFailure('bad-file', 'That file cannot be opened, or has changed. Choose it again.'));
    reader.readAsDataURL(file);
  });
}
