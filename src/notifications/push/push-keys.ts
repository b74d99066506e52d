import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';

const ONLY_ROW = 1;

export interface KeyPair {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** The VAPID keys. The first server to start makes them, and they are in every backup, so subscriptions outlive a move. */
@Injectable()
export class PushKeys implements OnModuleInit {
  constructor(private readonly database: Database) {}

  async onModuleInit(): Promise<void> {
    const { pushKeys } = this.database.prisma;
    if ((await pushKeys.count()) > 0) return;
    const { generateVAPIDKeys } = await import('web-push');
    await pushKeys.createMany({ data: { id: ONLY_ROW, ...generateVAPIDKeys() }, skipDuplicates: true });
  }

  read(): Promise<KeyPair> {
    const select = { publicKey: true, privateKey: true };
    return this.database.prisma.pushKeys.findUniqueOrThrow({ where: { id: ONLY_ROW }, select });
  }
}
