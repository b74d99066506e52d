import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AccountDataRegistry } from '../../accounts/lifecycle/account-data.registry.js';
import { Database } from '../../platform/database/database.js';
import { roomWithKey } from './room-keys.js';
import { NOT_ERASED } from './room-reader.js';

const BATCH_SIZE = 1000;

/** A Host's export holds what they wrote, and closing their account deletes it from every room. */
@Injectable()
export class ChatAccountData implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly accountData: AccountDataRegistry,
  ) {}

  onModuleInit(): void {
    this.accountData.onExport({
      order: 85,
      read: async ({ id }) => ({ mutedRooms: await this.mutedRooms(id), messages: this.messagesBy(id) }),
    });
    this.accountData.onClose({
      phase: 'erase',
      // After clubs, whose locks come first.
      order: 50,
      run: async ({ id }, { prisma }) => {
        await prisma.message.deleteMany({ where: { authorId: id } });
        await prisma.roomMark.deleteMany({ where: { accountId: id } });
      },
    });
  }

  private async mutedRooms(accountId: string): Promise<object[]> {
    const where = { accountId, muted: true };
    const marks = await this.database.prisma.roomMark.findMany({ where, orderBy: { roomKey: 'asc' } });
    return marks.map(({ roomKey }) => roomWithKey(roomKey));
  }

  private async *messagesBy(authorId: string): AsyncGenerator<object> {
    let after: string | undefined;
    do {
      const batch = await this.database.prisma.message.findMany({
        where: { authorId, id: { gt: after }, ...NOT_ERASED },
        orderBy: { id: 'asc' },
        take: BATCH_SIZE,
      });
      yield* batch.map(({ id, roomKey, text, sentAt }) => ({ id, room: roomWithKey(roomKey), text, sentAt }));
      after = batch[BATCH_SIZE - 1]?.id;
    } while (after);
  }
}
