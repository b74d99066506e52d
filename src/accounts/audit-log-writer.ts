import { Injectable } from '@nestjs/common';
import type { Queryable } from '../platform/database/database.js';
import { Time } from '../platform/time/time.js';
import type { Host } from './account.shapes.js';

export interface AuditEvent {
  /** A stable name in the past tense, such as `CATALOGUE_PUBLISHED`. */
  readonly act: string;
  /** The id or code of what was acted on. */
  readonly subject?: string;
  /** What was done, as a sentence. */
  readonly text: string;
}

@Injectable()
export class AuditLogWriter {
  constructor(private readonly time: Time) {}

  /** Call it in the transaction of the act, so that both commit or neither does. */
  async record(actor: Host, event: AuditEvent, tx: Queryable): Promise<void> {
    await tx.prisma.auditEntry.create({ data: { ...event, actorId: actor.id, at: this.time.now() } });
  }
}
