import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccountsOperations } from './accounts.operations.js';
import { AccountsService } from './accounts.service.js';
import { AuditLogWriter } from './audit-log-writer.js';
import { AccessGuard } from './auth/access.guard.js';
import { BearerStrategy } from './auth/bearer.strategy.js';
import { PasswordStrategy } from './auth/password.strategy.js';
import { Throttle } from './auth/throttle.js';
import { HostsService } from './hosts.service.js';
import { InvitationsOperations } from './invitations/invitations.operations.js';
import { InvitationsService } from './invitations/invitations.service.js';
import { AccountCleanup } from './lifecycle/account-cleanup.js';
import { AccountDataRegistry } from './lifecycle/account-data.registry.js';
import { FirstAdmin } from './lifecycle/first-admin.js';
import { TokenStore } from './tokens/token-store.js';
import { TokensOperations } from './tokens/tokens.operations.js';
import { TokensService } from './tokens/tokens.service.js';

const operations = [AccountsOperations, InvitationsOperations, TokensOperations];
const shared = [
  AccountDataRegistry,
  AccountsService,
  AuditLogWriter,
  BearerStrategy,
  HostsService,
  Throttle,
  TokenStore,
];

@Module({
  controllers: operations,
  providers: [
    ...operations,
    ...shared,
    FirstAdmin,
    InvitationsService,
    AccountCleanup,
    PasswordStrategy,
    TokensService,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: shared,
})
export class AccountsModule {}
