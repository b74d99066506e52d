import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { AdministrationOperations } from './administration.operations.js';
import { AuditTrail } from './audit-trail.js';
import { Closer } from './closer.js';
import { Exporter } from './exporter.js';
import { OwnDataController } from './own-data.controller.js';
import { OwnDataOperations } from './own-data.operations.js';
import { Referee } from './referee.js';
import { Standings } from './standings.js';

const operations = [AdministrationOperations, OwnDataOperations];

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [...operations, OwnDataController],
  providers: [...operations, AuditTrail, Closer, Exporter, Referee, Standings],
})
export class AdministrationModule {}
