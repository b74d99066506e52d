import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { CommunityModule } from '../community/community.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { AccountAdminService } from './moderation/account-admin.service.js';
import { AdministrationOperations } from './moderation/administration.operations.js';
import { AuditAdminService } from './moderation/audit-admin.service.js';
import { MatchAdminService } from './moderation/match-admin.service.js';
import { AccountClosure } from './own-data/account-closure.js';
import { AccountExporter } from './own-data/account-exporter.js';
import { OwnDataController } from './own-data/own-data.controller.js';
import { OwnDataOperations } from './own-data/own-data.operations.js';
import { AbuseSigns } from './reports/abuse-signs.js';
import { ReportQueue } from './reports/report-queue.js';
import { ReportsAccountData } from './reports/reports-account-data.js';
import { ReportsOperations } from './reports/reports.operations.js';
import { ReportsService } from './reports/reports.service.js';
import { WarningsService } from './reports/warnings.service.js';

const operations = [AdministrationOperations, OwnDataOperations, ReportsOperations];
const reports = [AbuseSigns, ReportQueue, ReportsAccountData, ReportsService, WarningsService];

@Module({
  imports: [AccountsModule, CommunityModule, MatchesModule],
  controllers: [...operations, OwnDataController],
  providers: [
    ...operations,
    ...reports,
    AuditAdminService,
    AccountClosure,
    AccountExporter,
    MatchAdminService,
    AccountAdminService,
  ],
})
export class AdministrationModule {}
