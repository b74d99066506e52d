import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { MatchesModule } from '../matches/matches.module.js';
import { AdministrationController } from './administration.controller.js';
import { AdministrationResolver } from './administration.resolver.js';
import { AuditTrail } from './audit-trail.js';
import { Referee } from './referee.js';
import { Standings } from './standings.js';

@Module({
  imports: [AccountsModule, MatchesModule],
  controllers: [AdministrationController],
  providers: [AdministrationResolver, AuditTrail, Referee, Standings],
})
export class AdministrationModule {}
