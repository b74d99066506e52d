import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { Settings } from '../../platform/settings.js';
import { Time } from '../../platform/time/time.js';
import { NewPassword } from '../account.shapes.js';
import { hashPassword, randomPassword } from '../auth/passwords.js';

const USERNAME = 'admin';

/** Makes the account `admin` at the first start. */
@Injectable()
export class FirstAdmin implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly time: Time,
  ) {}

  async onModuleInit(): Promise<void> {
    const { account } = this.database.prisma;
    if (await account.findFirst({ where: { roles: { has: 'ADMIN' } }, select: { id: true } })) return;

    const chosen = this.settings.adminPassword;
    const password = chosen ?? randomPassword();
    if (!NewPassword.safeParse(password).success) throw new Error('ADMIN_PASSWORD must be 8 to 256 characters.');

    const passwordHash = await hashPassword(password);
    const { count } = await account.createMany({
      data: { username: USERNAME, usernameKey: USERNAME, passwordHash, roles: ['ADMIN'], createdAt: this.time.now() },
      // Another server may be making its first start too.
      skipDuplicates: true,
    });
    // Written to stderr and not to the log, which must hold no secret.
    if (count > 0 && chosen === undefined) {
      process.stderr.write(`\nThe account "${USERNAME}" has the password ${password} (shown only this once).\n\n`);
    }
  }
}
