import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { liveTopic } from '../connection/live';
import { Bracket } from '../ui/bracket';
import { Address } from './address';
import { HiddenNote } from './hidden-note';
import { Following } from './team/following';
import { WatchedEvent } from './watched-event';

@Component({
  selector: 'pc-brackets-view',
  imports: [Bracket, HiddenNote],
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
  `,
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BracketsView {
  protected readonly address = inject(Address);
  protected readonly following = inject(Following);
  protected readonly topic = liveTopic('public/{slug}/{divisionId}/brackets', inject(WatchedEvent).params);
}
