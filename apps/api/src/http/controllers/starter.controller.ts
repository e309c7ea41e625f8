import { Controller } from '@nestjs/common';
import type {
  BackupPlace,
  DriveList,
  NewStarterLink,
  StarterFolders,
  StarterLink,
  StarterNotices,
} from '@plunge/contracts';
import { Site } from '../../site';
import { SecondFolderService } from '../../second-folder/second-folder.service';
import { starterOf } from '../../starter/starter';
import { StarterLinksService } from '../../starter/starter-links.service';
import { Route } from '../route';

@Controller()
export class StarterController {
  constructor(
    private readonly links: StarterLinksService,
    private readonly secondFolder: SecondFolderService,
    private readonly site: Site,
  ) {}

  @Route('POST starter/links')
  newLink(body: NewStarterLink): Promise<StarterLink> {
    return this.links.linkTo(body);
  }

  @Route('POST starter/stop')
  stop(): void {
    starterOf(this.site.options).stop();
  }

  @Route('GET starter/notices')
  notices(): Promise<StarterNotices> {
    return this.secondFolder.notices();
  }

  @Route('GET starter/folders')
  folders(): Promise<StarterFolders> {
    return this.secondFolder.folders();
  }

  @Route('GET starter/drives')
  drives(): Promise<DriveList> {
    return this.secondFolder.drives();
  }

  @Route('PUT starter/second-folder')
  chooseSecondFolder({ place }: BackupPlace): Promise<void> {
    return this.secondFolder.choose(place);
  }

  @Route('DELETE starter/second-folder')
  stopCopying(): Promise<void> {
    return this.secondFolder.stopCopying();
  }

  @Route('DELETE starter/earlier-folders/{name}')
  forgetFolder(name: string): Promise<void> {
    return this.secondFolder.forget(name);
  }
}
