import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { StorageModule } from '../storage/storage.module';
import { Broadcaster } from './broadcaster';
import { LiveGateway } from './live.gateway';
import { Messages } from './messages';
import { Polls } from './polls';
import { Presence } from './presence';
import { SessionWatch } from './session-watch';
import { Sockets } from './sockets';
import { TopicsService } from './topics';
import { Watchdog } from './watchdog';

@Module({
  imports: [AccessModule, StorageModule],
  providers: [
    Broadcaster,
    LiveGateway,
    Messages,
    Polls,
    Presence,
    SessionWatch,
    Sockets,
    TopicsService,
    Watchdog,
  ],
  exports: [Polls, Presence, Sockets, Watchdog],
})
export class LiveModule {}
