import { parseArgs } from 'node:util';
import { hashPassword, randomPassword } from '../accounts/auth/passwords.js';
import { liftSignInLimits } from '../accounts/auth/sign-in-limits.js';
import { usernameKey } from '../accounts/hosts.service.js';
import { TokenStore } from '../accounts/tokens/token-store.js';
import { Bus } from '../platform/bus/bus.js';
import { openDatabase } from '../platform/database/database.js';
import { createCommandLog } from '../platform/log.js';
import { readSettings, type Settings } from '../platform/settings.js';
import { Time } from '../platform/time/time.js';
import { requireInstallation } from './installation.js';

export async function run(args: string[]): Promise<void> {
  const [name, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
  if (name === undefined || extra.length > 0) throw new Error('Name one account: system-ccg reset-password NAME');
  const password = await resetPassword(readSettings(process.env), name);
  console.error(`${name} is signed out everywhere, and has this new password:`);
  console.log(password);
}

/** Returns the new password. It is made here, so that none passes through a shell's history. */
export async function resetPassword(settings: Settings, name: string): Promise<string> {
  const log = createCommandLog();
  await requireInstallation(settings, log);
  const password = randomPassword();
  const passwordHash = await hashPassword(password);

  const database = await openDatabase(settings, log);
  let bus: Bus | undefined;
  try {
    // Running servers hear of the revoked tokens through the bus, and end their subscriptions.
    bus = await Bus.open(settings, log);
    const tokens = new TokenStore(database, bus, new Time());
    await database.transaction(async (tx) => {
      const [account] = await tx.prisma.account.updateManyAndReturn({
        where: { usernameKey: usernameKey(name), passwordHash: { not: null } },
        data: { passwordHash },
      });
      if (account === undefined) {
        throw new Error(`No account named "${name}" can sign in. Check the name, and DATABASE_URL or DATA_DIR.`);
      }
      await tokens.revoke(account.id, {}, tx);
      await liftSignInLimits(name, tx);
    });
    return password;
  } finally {
    await bus?.close();
    await database.close();
  }
}
