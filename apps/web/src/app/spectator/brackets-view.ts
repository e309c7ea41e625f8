import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { cachedTopic } from '../connection/snapshot-cache';
import { Bracket } from '../ui/bracket';
import { injectTranslator } from '../ui/language';
import { Address } from './address';
import { HiddenNote } from './hidden-note';
import { Opening } from './opening';
import { Following } from './team/following';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-brackets-view',
  imports: [Bracket, HiddenNote, Opening],
  template: `
    @for (stage of topic().snapshot?.brackets; track $index) {
      <h2 class="name" [class.screen-reader]="$count === 1">{{ t.field(stage, 'name') }}</h2>
      @if (stage.bracket; as bracket) {
        <pc-bracket [bracket]="bracket" [followed]="following.list().teams" />
      } @else {
        @let words = t.parts('spectator.bracketHidden');
        <pc-hidden-note
          >{{ words[0] }}<a [href]="address.to({ view: 'matches' })">{{ words[1] }}</a
          >{{ words[2] }}</pc-hidden-note
        >
      }
    }
    @if (!topic().snapshot) {
      <pc-opening />
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BracketsView {
  protected readonly t = injectTranslator();
  protected readonly address = inject(Address);
  protected readonly following = inject(Following);
  protected readonly topic = cachedTopic('public/{slug}/{divisionId}/brackets', inject(WatchedEvent).params);
}
