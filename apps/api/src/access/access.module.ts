import { Module } from '@nestjs/common';
import { InvitationsService } from './invitations.service';
import { MembersService } from './members.service';
import { OrganizersService } from './organizers.service';
import { PasswordLinksService } from './password-links.service';
import { TableCodesService } from './table-codes.service';
import { TeachersService } from './teachers.service';

@Module({
  providers: [
    InvitationsService,
    MembersService,
    OrganizersService,
    PasswordLinksService,
    TableCodesService,
    TeachersService,
  ],
  exports: [
    InvitationsService,
    MembersService,
    OrganizersService,
    PasswordLinksService,
    TableCodesService,
    TeachersService,
  ],
})
export class AccessModule {}
