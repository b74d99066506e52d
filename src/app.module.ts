import { Module } from '@nestjs/common';
import { AccountsModule } from './accounts/accounts.module.js';
import { ApiModule } from './platform/api/api.module.js';

@Module({
  imports: [ApiModule, AccountsModule],
})
export class AppModule {}
