import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import type { NewTeam, ResultsPreview, ResultsToPreview } from '@plunge/contracts';
import { allOf, messagesOf, msg } from '@plunge/i18n';
import { switchMap } from 'rxjs';
import { request, RequestFailure } from '../../../connection/http';
import { FileButton } from '../../controls/file-button';
import { withinLimit } from '../../controls/within-limit';
import { injectTranslator } from '../../../ui/language';
import { ColumnChoice } from './column-choice';
import { EncodingChoice } from './encoding-choice';

type ResultsFile = ResultsToPreview['results'];

const FIELDS = [
  { field: 'round', label: msg('roster.round') },
  { field: 'a', label: msg('roster.teamA') },
  { field: 'b', label: msg('roster.teamB') },
  { field: 'pointsA', label: msg('roster.pointsA') },
  { field: 'pointsB', label: msg('roster.pointsB') },
  { field: 'score', label: msg('roster.score') },
  { field: 'winner', label: msg('roster.winner') },
  { field: 'note', label: msg('roster.note') },
  { field: 'details', label: msg('roster.stageDetails') },
] as const;

/** The rounds that were played before the console took over, with a preview of how the server reads them. */
@Component({
  selector: 'pc-results-input',
  imports: [ColumnChoice, EncodingChoice, FileButton],
  template: `
    <p class="soft small">{{ t('roster.resultsHint') }}</p>
    <div class="row">
      <pc-file-button accept=".csv,.tsv,.txt,.xlsx" (chosen)="file.set($event)">
        {{ file() ? t('roster.chooseOtherResults') : t('roster.chooseResults') }}
      </pc-file-button>
      @if (file(); as chosen) {
        <strong class="name">{{ chosen.name }}</strong>
        <button type="button" class="button quiet compact" (click)="file.set(undefined)">
          {{ t('roster.removeFile') }}
        </button>
      }
    </div>
    @if (file() && !teams().length) {
      <p class="notice">{{ t('roster.teamsFirst') }}</p>
    }
    @if (preview()?.failure; as failure) {
      <p class="notice bad lines" role="alert">{{ t(failure.said) }}</p>
    }
    @if (file() && teams().length) {
      <pc-encoding-choice [reading]="reading()" [(chosen)]="encoding" />
    }
    @if (reading(); as reading) {
      <pc-column-choice [reading]="reading" [choices]="fields" (chosen)="columns.set($event)" />
    }
    @if (summary(); as summary) {
      <p class="name" role="status">
        <strong class="display">{{ summary.played }}</strong> {{ summary.ahead }}
      </p>
    }
    @for (warning of warnings(); track $index) {
      <p class="notice warn">{{ t(warning) }}</p>
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ResultsInput {
  readonly teams = input.required<NewTeam[]>();

  protected readonly t = injectTranslator();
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
  protected readonly warnings = computed(() => {
    const read = this.preview()?.read;
    return read ? messagesOf(read, 'warnings') : [];
  });
  protected readonly summary = computed(() => {
    const read = this.preview()?.read;
    if (!read) return undefined;
    const leaders = read.leaders.map(({ team, points }) => `${team} (${points})`);
    return {
      played: this.t('roster.played', { rounds: read.rounds, matches: read.matches }),
      ahead: leaders.length > 0 ? this.t('roster.leaders', { teams: allOf(leaders, 8) }) : '',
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
    reader.onerror = () => reject(new RequestFailure('bad-file', msg('roster.fileUnreadable')));
    reader.readAsDataURL(file);
  });
}
