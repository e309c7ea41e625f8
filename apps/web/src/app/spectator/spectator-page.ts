import { ChangeDetectionStrategy, Component } from '@angular/core';
import { Brand } from '../ui/brand';

@Component({
  selector: 'pc-spectator-page',
  imports: [Brand],
  template: `<header class="masthead"><pc-brand /></header>`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpectatorPage {}
