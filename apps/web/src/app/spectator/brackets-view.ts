import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { cachedTopic } from '../connection/snapshot-cache';
import { Bracket } from '../ui/bracket';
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
      <h2 class="name" [class.screen-reader]="$count === 1">{{ stage.name }}</h2>
      @if (stage.bracket; as bracket) {
        <pc-bracket [bracket]="bracket" [followed]="following.list().teams" />
      } @else {
        <pc-hidden-note
          >The bracket would give them away, but
          <a [href]="address.to({ view: 'matches' })">its current matches</a> are public.</pc-hidden-note
        >
      }
    }
    @if (!topic().snapshot) {
      <pc-opening what="the bracket" />
    }
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BracketsView {
  protected readonly address = inject(Address);
  protected readonly following = inject(Following);
  protected readonly topic = cachedTopic('public/{slug}/{divisionId}/brackets', inject(WatchedEvent).params);
}
