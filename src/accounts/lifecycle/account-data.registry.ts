import { Injectable } from '@nestjs/common';
import type { Queryable } from '../../platform/database/database.js';
import type { Host } from '../account.shapes.js';

interface Ordered {
  /** Lowest first. Without one it comes last, which suits a part that depends on no other. */
  readonly order?: number;
}

export interface ExportPart extends Ordered {
  /** Fields to add to the export, with no secret in them. An async iterable is streamed as an array, at the end. */
  readonly read: (host: Host) => Promise<object>;
}

/**
 * The phases of closing an account, all in one transaction. They follow the lock order of the whole server, so that
 * a closure cannot deadlock: the lobby, the account, its matches, and its feed.
 *
 * - `beforeLock`: the account row is not locked yet. For rows that others lock before they wait for the account.
 * - `endPlay`: the account is locked and marked closed, so nothing can be added to it. For ending what is under way.
 * - `erase`: for deleting the Host's rows. Most modules need only this.
 * - `afterRename`: for rows that must be locked after all others.
 */
export type ClosurePhase = 'beforeLock' | 'endPlay' | 'erase' | 'afterRename';

/** Work for a second transaction, once the closure has committed. */
export type FollowUp = (tx: Queryable) => Promise<void>;

export interface ClosureStep extends Ordered {
  readonly phase: ClosurePhase;
  readonly run: (host: Host, tx: Queryable, defer: (followUp: FollowUp) => void) => Promise<unknown>;
}

/** A module that stores anything about a Host registers here, in `onModuleInit`, how to export it and how to erase it. */
@Injectable()
export class AccountDataRegistry {
  private readonly parts: ExportPart[] = [];
  private readonly steps: ClosureStep[] = [];

  onExport(part: ExportPart): void {
    this.parts.push(part);
  }

  onClose(step: ClosureStep): void {
    this.steps.push(step);
  }

  exportParts(): ExportPart[] {
    return this.parts.toSorted(byOrder);
  }

  closureSteps(phase: ClosurePhase): ClosureStep[] {
    return this.steps.filter((step) => step.phase === phase).sort(byOrder);
  }
}

function byOrder(
  { order: a = Number.MAX_SAFE_INTEGER }: Ordered,
  { order: b = Number.MAX_SAFE_INTEGER }: Ordered,
): number {
  return a - b;
}
