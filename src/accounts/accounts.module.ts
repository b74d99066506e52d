import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard.js';
import { AccountsController } from './accounts.controller.js';
import { AccountsResolver } from './accounts.resolver.js';
import { AccountsService } from './accounts.service.js';
import { AuditLog } from './audit-log.js';
import { BearerStrategy } from './bearer.strategy.js';
import { FirstAdmin } from './first-admin.js';
import { Hosts } from './hosts.js';
import { Housekeeping } from './housekeeping.js';
import { PasswordStrategy } from './password.strategy.js';
import { Throttle } from './throttle.js';
import { TokensController } from './tokens.controller.js';
import { Tokens } from './tokens.js';
import { TokensResolver } from './tokens.resolver.js';
import { TokensService } from './tokens.service.js';

const shared = [AccountsService, AuditLog, BearerStrategy, Hosts, Throttle, Tokens];

@Module({
  controllers: [AccountsController, TokensController],
  providers: [
    ...shared,
    AccountsResolver,
    FirstAdmin,
    Housekeeping,
    PasswordStrategy,
    TokensResolver,
    TokensService,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: shared,
})
export class AccountsModule {}
