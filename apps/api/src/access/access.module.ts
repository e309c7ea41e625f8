import { Module } from '@nestjs/common';
import { InvitationsService } from './invitations.service';
import { MembersService } from './members.service';
import { OrganizersService } from './organizers.service';
import { TableCodesService } from './table-codes.service';

@Module({
  providers: [InvitationsService, MembersService, OrganizersService, TableCodesService],
  exports: [InvitationsService, MembersService, OrganizersService, TableCodesService],
})
export class AccessModule {}
