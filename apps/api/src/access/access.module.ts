import { Module } from '@nestjs/common';
import { InvitationsService } from './invitations.service';
import { MembersService } from './members.service';
import { OrganizersService } from './organizers.service';
import { PasswordLinksService } from './password-links.service';
import { SchoolLinksService } from './school-links.service';
import { TableCodesService } from './table-codes.service';
import { TeachersService } from './teachers.service';

@Module({
  providers: [
    InvitationsService,
    MembersService,
    OrganizersService,
    PasswordLinksService,
    SchoolLinksService,
    TableCodesService,
    TeachersService,
  ],
  exports: [
    InvitationsService,
    MembersService,
    OrganizersService,
    PasswordLinksService,
    SchoolLinksService,
    TableCodesService,
    TeachersService,
  ],
})
export class AccessModule {}
