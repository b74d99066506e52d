import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { AccountAdminService } from './moderation/account-admin.service.js';
import { AdministrationOperations } from './moderation/administration.operations.js';
import { AuditAdminService } from './moderation/audit-admin.service.js';
import { MatchAdminService } from './moderation/match-admin.service.js';
import { AccountClosure } from './own-data/account-closure.js';
import { AccountExporter } from './own-data/account-exporter.js';
import { OwnDataController } from './own-data/own-data.controller.js';
import { OwnDataOperations } from './own-data/own-data.operations.js';

const operations = [AdministrationOperations, OwnDataOperations];

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [...operations, OwnDataController],
  providers: [
    ...operations,
    AuditAdminService,
    AccountClosure,
    AccountExporter,
    MatchAdminService,
    AccountAdminService,
  ],
})
export class AdministrationModule {}
