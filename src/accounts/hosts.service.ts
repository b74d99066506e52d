import { Injectable } from '@nestjs/common';
import { batchedByKey } from '../platform/database/batching.js';
import { Database } from '../platform/database/database.js';
import { notFound } from '../platform/errors.js';
import type { Host } from './account.shapes.js';

export const BOT_USERNAME = 'bot';

/** Prisma's `select` for a Host. */
export const HOST_FIELDS = { id: true, username: true } as const;

export const MAX_HOSTS_FOUND = 20;

const SEARCH = {
  name: 'search-hosts',
  text: `
    SELECT id, username FROM accounts WHERE strpos(username_key, $1) > 0 AND closed_at IS NULL AND suspended_at IS NULL
    ORDER BY strpos(username_key, $1) > 1, length(username_key), username_key LIMIT ${MAX_HOSTS_FOUND}`,
};

/** Only ASCII is folded: `toLowerCase` would also turn the Kelvin sign into a k. */
export function usernameKey(username: string): string {
  return username.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** Looks up Hosts, and returns only their public fields. */
@Injectable()
export class HostsService {
  readonly findById = batchedByKey<Host>(
    (ids) => this.database.prisma.account.findMany({ where: { id: { in: ids } }, select: HOST_FIELDS }),
    (host) => host.id,
  );

  constructor(private readonly database: Database) {}

  findByName(username: string): Promise<Host | null> {
    return this.database.prisma.account.findUnique({
      where: { usernameKey: usernameKey(username) },
      select: HOST_FIELDS,
    });
  }

  /** Open accounts whose names contain `text`, those that begin with it first. */
  search(text: string): Promise<Host[]> {
    return this.database.query<Host>(SEARCH, [usernameKey(text)]);
  }

  async requireByName(username: string): Promise<Host> {
    const host = await this.findByName(username);
    if (host === null) throw notFound('Host');
    return host;
  }
}
