import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard.js';
import { AccountDataRegistry } from './account-data.registry.js';
import { AccountsOperations } from './accounts.operations.js';
import { AccountsService } from './accounts.service.js';
import { AuditLog } from './audit-log.js';
import { BearerStrategy } from './bearer.strategy.js';
import { FirstAdmin } from './first-admin.js';
import { Hosts } from './hosts.js';
import { Housekeeping } from './housekeeping.js';
import { PasswordStrategy } from './password.strategy.js';
import { Throttle } from './throttle.js';
import { TokensOperations } from './tokens.operations.js';
import { Tokens } from './tokens.js';
import { TokensService } from './tokens.service.js';

const operations = [AccountsOperations, TokensOperations];
const shared = [AccountDataRegistry, AccountsService, AuditLog, BearerStrategy, Hosts, Throttle, Tokens];

@Module({
  controllers: operations,
  providers: [
    ...operations,
    ...shared,
    FirstAdmin,
    Housekeeping,
    PasswordStrategy,
    TokensService,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: shared,
})
export class AccountsModule {}
